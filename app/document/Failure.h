#pragma once

#include "decoder/base/Message.h"
#include "decoder/query/QueryEngine.h"

#include <new>

namespace unspool {

/// Calls `work`, and returns why it failed; an empty message if it did not, or was stopped.
template <class Work>
Message failureOf(const Work& work)
{
    try {
        work();
        return {};
    } catch (const QueryStopped&) {
        return {};
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message(UNSPOOL_TEXT("Document", "There is not enough memory."));
    } catch (const std::exception& error) {
        return Message::verbatim(error.what());
    }
}

} // namespace unspool
