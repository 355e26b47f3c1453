#include "widgets/problems/ProblemSurvey.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace unspool {

ProblemSurvey surveyProblems(const std::shared_ptr<const StreamIndex>& index, const std::stop_token& stop,
                             const ProblemSurvey::Limits& limits)
{
    ProblemSurvey survey{index->layout, {}, 0, index->gaps + index->marked};
    using Key = std::tuple<bool, bool, Problem, const Member*>;
    std::map<Key, size_t> causes;
    StreamBrowser browser(index);
    StreamBrowser explainer(index);
    const auto add = [&](const StreamRow& row) {
        std::set<Key> seen;
        for (const Reason& reason : explainer.reasons(row)) {
            // A member is one cause, in however many places its structure is used.
            const Member* member =
                reason.node == kNone || reason.cut ? nullptr : index->layout->nodes[reason.node].member;
            const Key key{row.isGap, reason.cut, reason.problem, member};
            if (!seen.insert(key).second)
                continue;
            const auto [entry, isNew] = causes.try_emplace(key, survey.causes.size());
            if (isNew)
                survey.causes.emplace_back();
            ProblemSurvey::Cause& cause = survey.causes[entry->second];
            ++cause.rows;
            cause.bytes += row.length;
            if (cause.examples.size() < limits.examples)
                cause.examples.push_back({row, reason});
        }
        return ++survey.rowsGrouped < limits.rows && survey.causes.size() < limits.causes && !stop.stop_requested();
    };
    browser.forEachTrouble(add, stop);
    std::stable_sort(survey.causes.begin(), survey.causes.end(),
                     [](const ProblemSurvey::Cause& a, const ProblemSurvey::Cause& b) { return a.rows > b.rows; });
    return survey;
}

} // namespace unspool
