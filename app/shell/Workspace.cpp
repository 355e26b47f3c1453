#include "app/shell/Workspace.h"

#include <algorithm>

namespace unspool {

void Workspace::addState(State state)
{
    state.save(m_blank);
    m_states.push_back(std::move(state));
}

void Workspace::addGuard(Subject subject, std::function<bool()> mayLeave)
{
    m_guards.push_back({subject, std::move(mayLeave)});
}

QJsonObject Workspace::save(Subject subject, QJsonObject json) const
{
    for (const State& state : m_states) {
        if (state.subject == subject)
            state.save(json);
    }
    return json;
}

void Workspace::restore(Subject subject, const QJsonObject& json) const
{
    for (const State& state : m_states) {
        if (state.subject == subject)
            state.restore(json);
    }
}

bool Workspace::hasKeys(Subject subject, const QJsonObject& json) const
{
    const QStringList keys = save(subject).keys();
    return std::any_of(keys.begin(), keys.end(), [&json](const QString& key) { return json.contains(key); });
}

bool Workspace::isBusy() const
{
    return std::any_of(m_busyFlags.begin(), m_busyFlags.end(), [](const auto& isBusy) { return isBusy(); });
}

bool Workspace::mayLeave(Subject subject) const
{
    return std::all_of(m_guards.begin(), m_guards.end(),
                       [subject](const Guard& guard) { return guard.subject != subject || guard.mayLeave(); });
}

} // namespace unspool
