#pragma once

#include <QApplication>
#include <QFile>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>

namespace unspool {

inline double millisecondsOf(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

struct Duration {
    double wall = 0;
    double cpu = 0; ///< Of this thread.

    static Duration now() { return {millisecondsOf(CLOCK_MONOTONIC), millisecondsOf(CLOCK_THREAD_CPUTIME_ID)}; }
    static Duration since(const Duration& start) { return {now().wall - start.wall, now().cpu - start.cpu}; }
    void keepLongest(const Duration& other) { *this = {std::max(wall, other.wall), std::max(cpu, other.cpu)}; }
};

/// A figure of /proc/self/status, in MiB.
inline double memoryFigure(const QByteArray& name)
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(name + ':')).simplified().split(' ').value(1).toDouble() / 1024;
}

template <class Condition>
void waitUntil(Condition holds)
{
    while (!holds())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Prints figures beside their targets.
class Scorecard {
public:
    void add(const std::string& name, double value, double limit, const char* unit, const std::string& note = {})
    {
        m_missed = m_missed || value > limit;
        std::printf("%-46s %8.2f %-3s  target %5g  %-6s %s\n", name.c_str(), value, unit, limit,
                    value > limit ? "MISSED" : "met", note.c_str());
        std::fflush(stdout);
    }

    void add(const std::string& name, const Duration& duration, double limit)
    {
        add(name, duration.wall, limit, "ms",
            QString("(GUI thread's CPU: %1 ms)").arg(duration.cpu, 0, 'f', 1).toStdString());
    }

    int exitCode() const { return m_missed ? 1 : 0; }

private:
    bool m_missed = false;
};

} // namespace unspool
