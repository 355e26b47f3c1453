#pragma once

// The structures of Arrow's C data and stream interfaces. Their specification has each producer declare them itself.

#include <cstdint>

namespace unspool::python {

constexpr std::int64_t kArrowNullable = 2;

struct ArrowSchema {
    const char* format;
    const char* name;
    const char* metadata;
    std::int64_t flags;
    std::int64_t childCount;
    ArrowSchema** children;
    ArrowSchema* dictionary;
    void (*release)(ArrowSchema*);
    void* owner;
};

struct ArrowArray {
    std::int64_t length;
    std::int64_t nullCount;
    std::int64_t offset;
    std::int64_t bufferCount;
    std::int64_t childCount;
    const void** buffers;
    ArrowArray** children;
    ArrowArray* dictionary;
    void (*release)(ArrowArray*);
    void* owner;
};

struct ArrowArrayStream {
    int (*getSchema)(ArrowArrayStream*, ArrowSchema* out);
    int (*getNext)(ArrowArrayStream*, ArrowArray* out);
    const char* (*getLastError)(ArrowArrayStream*);
    void (*release)(ArrowArrayStream*);
    void* owner;
};

} // namespace unspool::python
