#include "app/problems/ProblemScanner.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Workspace.h"
#include "widgets/packets/StreamStrip.h"
#include "widgets/problems/ProblemPanel.h"

#include <utility>

namespace unspool {

ProblemScanner::ProblemScanner(const Document& document, Workspace& workspace, StreamStrip& strip,
                               ProblemPanel& problems, QObject* parent)
    : QObject(parent), m_document(document), m_strip(strip), m_problems(problems)
{
    workspace.addBusyFlag([this] { return m_mapping || m_grouping; });
    connect(&document, &Document::indexChanged, this, &ProblemScanner::map);
    connect(&document, &Document::indexChanged, this, &ProblemScanner::groupProblems);
    connect(&document, &Document::stateChanged, this, &ProblemScanner::groupProblems);
    connect(&document, &Document::reworded, this, [this] {
        m_grouper.drop();
        m_grouping.reset();
        groupProblems();
    });
}

// Snapshots may come faster than they are mapped. A map that has begun is finished, and then the newest is taken.
void ProblemScanner::map()
{
    if (!m_document.index()) {
        m_mapper.drop();
        m_mapping = false;
        m_strip.setMap({});
        return;
    }
    if (std::exchange(m_mapping, true))
        return;
    m_mapper.start([this, index = m_document.index()](const Worker::Job& job) {
        StreamMap map;
        failureOf([&] { map = mapStream(index); });
        job.post([this, index, map = std::move(map)]() mutable {
            m_strip.setMap(std::move(map));
            m_mapping = false;
            if (index != m_document.index())
                this->map();
        });
    });
}

// The same holds for a followed file's problems. Those of another plan or file are of no more use.
void ProblemScanner::groupProblems()
{
    const auto& index = m_document.index();
    if (!index || (m_grouping && m_grouping->plan != index->plan)) {
        m_grouper.drop();
        m_grouping.reset();
    }
    if (!index || m_grouping || m_document.state() == Document::State::Decoding)
        return;
    m_grouping = index;
    m_grouper.start([this, index, worded = m_document.wordedIndex()](const Worker::Job& job) {
        ProblemSurvey survey;
        failureOf([&] {
            survey = surveyProblems(worded, job.stop(), {});
            survey.layout = index->layout;
        });
        job.post([this, survey = std::move(survey)]() mutable {
            if (m_document.index()->layout == survey.layout)
                m_problems.setSurvey(std::move(survey));
            if (std::exchange(m_grouping, nullptr) != m_document.index())
                groupProblems();
        });
    });
}

} // namespace unspool
