#include "decoder/python/Background.h"

namespace unspool::python {
namespace {

constexpr std::chrono::milliseconds kLookInterval(50);

} // namespace

Background::Background(std::function<void(const Watch&, Background&)> work)
    : m_nextLook(std::chrono::steady_clock::now() + kLookInterval),
      m_thread([this, work = std::move(work)](const std::stop_token& stop) {
          std::exception_ptr failure;
          try {
              work({stop, [this](double share) { m_share = share; }}, *this);
          } catch (...) {
              failure = std::current_exception();
          }
          const std::lock_guard lock(m_mutex);
          m_failure = failure;
          m_hasEnded = true;
          m_changed.notify_all();
      })
{
}

void Background::wake()
{
    const std::lock_guard lock(m_mutex);
    m_changed.notify_all();
}

void Background::await(nb::handle progress, const std::function<bool()>& isReady)
{
    for (bool isOver = false; !isOver;) {
        bool hasEnded = false;
        {
            const nb::gil_scoped_release released;
            std::unique_lock lock(m_mutex);
            isOver = m_changed.wait_until(lock, m_nextLook, [&] { return m_hasEnded || isReady(); });
            hasEnded = m_hasEnded;
        }
        if (hasEnded && m_failure)
            std::rethrow_exception(m_failure);
        if (!hasEnded && !isNeglected())
            continue;
        m_nextLook = std::chrono::steady_clock::now() + kLookInterval;
        if (PyErr_CheckSignals() != 0)
            throw nb::python_error();
        if (!progress.is_none())
            progress(hasEnded ? 1 : std::min(m_share.load(), 0.999));
    }
}

} // namespace unspool::python
