#pragma once

#include "decoder/query/QueryEngine.h"

#include <condition_variable>
#include <mutex>

namespace unspool {

/// A document's decoder and query engine, which background threads use in turns.
class SharedDecoder {
public:
    /// Exclusive use, for as long as it exists.
    class Turn {
    public:
        /// Waits for those before it. Throws QueryStopped if it is told to stop first.
        Turn(SharedDecoder& shared, const std::stop_token& stop);
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn();

        Decoder& decoder() const { return m_shared.m_decoder; }
        QueryEngine& engine() const
        {
            if (!m_shared.m_engine)
                m_shared.m_engine = std::make_shared<QueryEngine>(decoder());
            return *m_shared.m_engine;
        }
        /// Frees all that queries have kept.
        void dropEngine() const { m_shared.m_engine.reset(); }

    private:
        SharedDecoder& m_shared;
    };

    /// `onTurnEnded` is called on the turn's thread with Decoder::gpuWarning().
    SharedDecoder(const GpuStarter& startGpu, std::function<void(const Message&)> onTurnEnded)
        : m_onTurnEnded(std::move(onTurnEnded)), m_decoder(startGpu ? Decoder(startGpu) : Decoder())
    {
    }

private:
    std::function<void(const Message&)> m_onTurnEnded;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<const Turn*> m_queue; ///< The first has the decoder.
    Decoder m_decoder;
    std::shared_ptr<QueryEngine> m_engine;
};

} // namespace unspool
