#pragma once

// Unspool's decoder as a library: load a schema, decode a file, read columns. It needs C++20, and nothing of Qt or
// CUDA.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#define UNSPOOL_API [[gnu::visibility("default")]]

namespace unspool::api {

/// A schema, a stream, a name or the GPU failed. what() says why, in English.
class UNSPOOL_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    ~Error() override;
};

/// What XTCE leaves unsaid. Unspool's own language takes none of it.
struct XtceOptions {
    enum class Framing { Ccsds, Layout, Fixed };

    std::string root = {}; ///< The container that every packet starts with; empty for the likeliest.
    Framing framing = Framing::Ccsds;
    std::uint32_t length = 0;           ///< For Framing::Fixed: bytes after the prefix.
    std::uint32_t prefix = 0;           ///< Bytes before each packet.
    std::vector<std::string> with = {}; ///< Other files that the schema refers to.
};

/// Immutable and cheap to copy, so threads may share one.
class UNSPOOL_API Schema {
public:
    /// Throws Error, with a line `file:line:column: error: message` for each.
    explicit Schema(const std::string& path, const XtceOptions& options = {});

    const std::vector<std::string>& warnings() const;

private:
    friend struct Internals;
    struct Data;
    std::shared_ptr<const Data> m_data;
};

/// A column has the narrowest type that holds all that the schema allows. Time is an int64_t of microseconds after
/// 1970, and NanoTime of nanoseconds.
enum class Type { Bool, U8, U16, U32, U64, I8, I16, I32, I64, F32, F64, Time, Text, Bytes, NanoTime };

/// An element's values in some rows, laid out as in Apache Arrow. It keeps its memory alive, and is cheap to copy.
/// An index or a level that it does not have throws std::out_of_range.
class UNSPOOL_API Column {
public:
    const std::string& name() const;
    const std::string& unit() const;
    Type type() const;

    /// How many values it has, absent ones included. Outside arrays that is one for each row.
    std::size_t size() const;
    bool isPresent(std::size_t index) const;

    /// All of them, 0 where absent. Throws Error unless Value is the column's own type; for Bool that is uint8_t.
    template <class Value>
    std::span<const Value> values() const
    {
        static_assert(std::is_arithmetic_v<Value>);
        const void* data = numbers(sizeof(Value), std::is_signed_v<Value>, std::is_floating_point_v<Value>);
        return {static_cast<const Value*>(data), size()};
    }
    /// A value of any numeric type, rounded beyond 2^53; NaN where absent. Throws Error for Text and Bytes.
    double number(std::size_t index) const;
    /// UTF-8 text, bytes, or an enum's label, else its digits; empty where absent. Throws Error for other numbers.
    std::string_view text(std::size_t index) const;

    /// How many arrays lie between the row and the element.
    std::size_t depth() const;
    /// Array i of a level holds the entries from offsets[i] up to offsets[i + 1] of the next. Level 0 has an array for
    /// each row, and the last level's entries are the values.
    std::span<const std::uint32_t> offsets(std::size_t level = 0) const;
    /// Tells an absent array from an empty one.
    bool isArrayPresent(std::size_t index, std::size_t level = 0) const;

private:
    friend struct Internals;
    struct Data;
    explicit Column(std::shared_ptr<const Data> data);
    const void* numbers(std::size_t bytes, bool isSigned, bool isReal) const;

    std::shared_ptr<const Data> m_data;
};

/// Consecutive rows of a table; at least one. It may be kept, and read on any thread.
class UNSPOOL_API Rows {
public:
    /// The name of a structure, or of a kind of packet.
    const std::string& table() const;
    std::size_t size() const;
    /// For each row, its packet's number in the stream.
    std::span<const std::uint64_t> packets() const;

    /// `packet` and `offset` come first.
    const std::vector<Column>& columns() const;
    /// The one of that name, else the only one whose name ends with a dot and that. Throws Error otherwise.
    const Column& column(std::string_view name) const;

private:
    friend struct Internals;
    struct Data;
    explicit Rows(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

/// With neither structures nor fields there is a table for each kind of packet, with all its elements.
struct Request {
    /// A table for each, with a row for each occurrence.
    std::vector<std::string> structures = {};
    /// Elements of the same packet that join those tables. Alone, they make one of the packets that hold any of them.
    std::vector<std::string> fields = {};
    bool raw = false; ///< Raw values in place of engineering values.

    bool onGpu = false;        ///< Without a usable one, that is an Error.
    std::uint32_t threads = 0; ///< 0 for every core.
    std::uint64_t memory = 0;  ///< Bytes to work in; 0 for a share of what is free.
};

/// A recording's files, and how to read them. Each text is as on the command line.
struct RecordingFiles {
    std::vector<std::string> paths = {}; ///< Its parts, in order.
    /// Carriers that spaces separate, such as "udp:port=8600 trim:head=12", or "none". Empty for those of the schema,
    /// else those that the content shows.
    std::string via = {};
    bool unitFraming = false; ///< Each unit of the carriers is one packet.

    std::string time = {}; ///< Each packet's time in seconds, such as "days * 86400 + ms / 1000".
    std::string epoch = {};
    std::string wrap = {};
};

/// Of the whole stream, whatever was asked for.
struct Summary {
    std::uint64_t packets = 0;
    std::uint64_t marked = 0; ///< Packets with a problem, such as a wrong checksum.
    std::uint64_t gaps = 0;   ///< Stretches of bytes in which no packet was found.
    std::uint64_t gapBytes = 0;
};

/// Decodes a file of any size in bounded memory. `receive` gets each table's rows in stream order. It is called on any
/// thread, but never on two at once. What it throws ends the decode, and comes out of this call. Throws Error.
UNSPOOL_API Summary decode(const Schema& schema, const std::string& streamPath, const Request& request,
                           const std::function<void(const Rows&)>& receive);

/// A Summary, and what the carriers did.
struct RecordingSummary : Summary {
    std::string via;          ///< The carriers that were taken; empty if none.
    std::uint64_t losses = 0; ///< How often they dropped something.
    std::string warning;      ///< Names carriers that fit the data and were not taken.
};

/// The same for a recording of several parts, or with carriers or a time of your choice.
UNSPOOL_API RecordingSummary decodeRecording(const Schema& schema, const RecordingFiles& files, const Request& request,
                                             const std::function<void(const Rows&)>& receive);

/// What a Recording works with.
struct Resources {
    bool onGpu = false;          ///< Without a usable one, each question is an Error.
    std::uint32_t threads = 0;   ///< 0 for every core.
    std::uint64_t memory = 0;    ///< Bytes to work in; 0 for a share of what is free.
    std::uint64_t gpuMemory = 0; ///< The same on the GPU.
};

/// The rows that a question is about. Each text is as on the command line.
struct Scope {
    std::string where = {}; ///< A filter.
    std::string each = {};  ///< A structure whose occurrences are the rows, in place of packets.
};

/// Tables, as a Request chooses them.
struct Selection {
    struct Term {
        std::string name;
        std::string text;
    };

    std::vector<std::string> structures = {};
    std::vector<std::string> fields = {};
    std::vector<Term> terms = {}; ///< Computed columns.
    bool raw = false;
};

/// Of a term's values other than NaN. Without any, the figures after `sum` are NaN.
struct Statistics {
    std::uint64_t count = 0;
    double sum = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    double deviation = 0; ///< Of the population.
};

/// An opened recording. It keeps its decoder, its index, the columns that questions needed and, with a GPU, its bytes
/// on the device. Copies share all that, and threads may ask at once. Everything throws Error.
class UNSPOOL_API Recording {
public:
    /// Unwraps the carriers, and decodes nothing yet.
    Recording(const Schema& schema, const RecordingFiles& files, const Resources& resources = {});

    RecordingSummary summary() const;
    std::uint64_t count(const Scope& scope = {}) const;
    /// Of an element, or of any term of the filter language.
    Statistics statistics(const std::string& term, const Scope& scope = {}) const;
    /// Calls `receive` as decode() does.
    void read(const Selection& selection, const Scope& scope, const std::function<void(const Rows&)>& receive) const;
    /// Whether all its bytes are on the GPU now.
    bool isOnDevice() const;

private:
    struct Data;
    std::shared_ptr<Data> m_data;
};

} // namespace unspool::api
