#include "decoder/schema/xtce/Scope.h"

namespace unspool::xtce {

Scope::Read Scope::find(const std::string& parameter) const
{
    const auto found = m_reads.find(parameter);
    return found == m_reads.end() ? Read{} : found->second;
}

void Scope::add(const std::string& parameter, FixedBits position)
{
    Read& read = m_reads[parameter];
    m_log.push_back({&read, read});
    read = {Presence::Always, position};
}

void Scope::weaken(Mark mark)
{
    // Backwards, so that each parameter's first change, which knows how it stood at the mark, has the last word.
    for (std::size_t i = m_log.size(); i > mark; --i) {
        const Change& change = m_log[i - 1];
        *change.read = {change.before.presence == Presence::Always ? Presence::Always : Presence::Maybe};
    }
}

void Scope::restore(Mark mark)
{
    for (; m_log.size() > mark; m_log.pop_back())
        *m_log.back().read = m_log.back().before;
}

} // namespace unspool::xtce
