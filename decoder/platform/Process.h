#pragma once

namespace unspool {

/// The process in which it was made. What a fork leaves of another process's threads and GPU must not be touched.
class Process {
public:
    Process();

    bool isThisOne() const { return Process().m_id == m_id; }

private:
    int m_id;
};

} // namespace unspool
