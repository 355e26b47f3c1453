#include "decoder/export/modules/hdf5/Hdf5File.h"

#include "decoder/export/modules/hdf5/Hdf5Storage.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace unspool {
namespace {

constexpr u32 kTextChunkItems = 1024;
/// About what the library holds for an open data set.
constexpr u64 kOpenSetBytes = 32 * kKiB;
constexpr u64 kMostOpenSets = 2048;
/// Its cache counts bytes of the file, which take so many times the room in memory.
constexpr u64 kCacheGrowth = 16;
constexpr u64 kMostCacheBytes = 4 * kMiB;

/// Not every build of the library locks for itself. It prints its errors unless each thread says otherwise.
std::unique_lock<std::mutex> enterLibrary()
{
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

template <class Result>
Result checked(Result result)
{
    if (result >= 0)
        return result;
    std::string reason = "libhdf5";
    const H5E_walk2_t addCause = [](unsigned depth, const H5E_error2_t* error, void* text) {
        if (depth == 0 && error->desc != nullptr)
            static_cast<std::string*>(text)->append(": ").append(error->desc);
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, addCause, &reason);
    throw std::runtime_error(reason);
}

/// Owns an identifier of any sort.
class Handle {
public:
    Handle() = default;
    explicit Handle(hid_t id) : m_id(checked(id)) {}
    Handle(Handle&& other) noexcept : m_id(other.release()) {}
    Handle& operator=(Handle&& other) noexcept
    {
        std::swap(m_id, other.m_id);
        return *this;
    }
    ~Handle()
    {
        if (m_id >= 0)
            H5Idec_ref(m_id);
    }

    operator hid_t() const { return m_id; }
    hid_t release() { return std::exchange(m_id, -1); }

private:
    hid_t m_id = -1;
};

Handle typeOf(ColumnType type)
{
    if (type != ColumnType::Text) {
        const hid_t types[] = {H5T_NATIVE_UINT8,  H5T_NATIVE_UINT8, H5T_NATIVE_UINT16, H5T_NATIVE_UINT32,
                               H5T_NATIVE_UINT64, H5T_NATIVE_INT8,  H5T_NATIVE_INT16,  H5T_NATIVE_INT32,
                               H5T_NATIVE_INT64,  H5T_NATIVE_FLOAT, H5T_NATIVE_DOUBLE, H5T_NATIVE_INT64,
                               H5T_NATIVE_INT64};
        return Handle(H5Tcopy(types[valueOf(type)]));
    }
    Handle text(H5Tcopy(H5T_C_S1));
    checked(H5Tset_size(text, H5T_VARIABLE));
    checked(H5Tset_cset(text, H5T_CSET_UTF8));
    return text;
}

/// Without the time of writing, so that equal exports are equal files.
Handle creationProperties(hid_t sort)
{
    Handle properties(H5Pcreate(sort));
    checked(H5Pset_obj_track_times(properties, false));
    if (sort != H5P_DATASET_CREATE)
        checked(H5Pset_link_creation_order(properties, H5P_CRT_ORDER_TRACKED | H5P_CRT_ORDER_INDEXED));
    return properties;
}

/// A `count` of 0 makes a scalar.
void addAttribute(hid_t owner, const char* name, ColumnType type, const void* values, hsize_t count = 0)
{
    const Handle stored = typeOf(type);
    const Handle space(count == 0 ? H5Screate(H5S_SCALAR) : H5Screate_simple(1, &count, nullptr));
    checked(H5Awrite(Handle(H5Acreate2(owner, name, stored, space, H5P_DEFAULT, H5P_DEFAULT)), stored, values));
}

void addText(hid_t owner, const char* name, std::string_view text)
{
    const std::string ended(text);
    const char* letters = ended.c_str();
    if (!text.empty())
        addAttribute(owner, name, ColumnType::Text, &letters);
}

void describeColumn(hid_t set, const Column& column)
{
    addText(set, "units",
            column.type == ColumnType::Time       ? "microseconds since 1970-01-01 00:00:00 UTC"
            : column.type == ColumnType::NanoTime ? "nanoseconds since 1970-01-01 00:00:00 UTC"
                                                  : column.unit);
    addText(set, "description", column.description);
    if (!column.labels || column.labels->items.empty())
        return;
    std::vector<const char*> names;
    std::vector<i64> firsts;
    std::vector<i64> lasts;
    std::deque<std::string> ended;
    for (const ColumnLabels::Item& label : column.labels->items) {
        names.push_back(ended.emplace_back(column.labels->names[label.code]).c_str());
        firsts.push_back(label.first);
        lasts.push_back(label.last);
    }
    const ColumnType type = column.type == ColumnType::U64 ? ColumnType::U64 : ColumnType::I64;
    addAttribute(set, "labels", ColumnType::Text, names.data(), names.size());
    addAttribute(set, "label_first", type, firsts.data(), firsts.size());
    addAttribute(set, "label_last", type, lasts.data(), lasts.size());
}

void limitCache(hid_t access, u64 memory)
{
    H5AC_cache_config_t cache{};
    cache.version = H5AC__CURR_CACHE_CONFIG_VERSION;
    checked(H5Pget_mdc_config(access, &cache));
    cache.set_initial_size = true;
    cache.initial_size = cache.min_size = cache.max_size =
        std::clamp(memory / kCacheGrowth, 256 * kKiB, kMostCacheBytes);
    checked(H5Pset_mdc_config(access, &cache));
}

struct DataSet {
    Handle handle; ///< Closed between writes where too many are open.
    hobj_ref_t reference = 0;
    hsize_t size = 0;

    void growTo(hsize_t end)
    {
        if (end > size)
            checked(H5Dset_extent(handle, &(size = end)));
    }
};

} // namespace

struct Hdf5File::State {
    const TableTarget& target;
    Hdf5Storage storage;
    Handle names; ///< Marks them as UTF-8.
    Handle file;
    Handle group;                          ///< Of the table that was begun last.
    std::map<const Series*, DataSet> sets; ///< Those that have no name yet.
    u64 openSets = 0;

    DataSet& setOf(const Series& series, hsize_t chunkItems)
    {
        if (const auto found = sets.find(&series); found != sets.end()) {
            DataSet& set = found->second;
            if (set.handle < 0) {
                set.handle = Handle(H5Rdereference2(file, H5P_DEFAULT, H5R_OBJECT, &set.reference));
                ++openSets;
            }
            return set;
        }
        const hsize_t empty = 0;
        const hsize_t unlimited = H5S_UNLIMITED;
        const Handle space(H5Screate_simple(1, &empty, &unlimited));
        const Handle properties = creationProperties(H5P_DATASET_CREATE);
        checked(H5Pset_chunk(properties, 1, &chunkItems));
        Handle set(H5Dcreate_anon(file, typeOf(series.type), space, properties, H5P_DEFAULT));
        // Without a reference, one that leaves the library's cache is deleted on closing, even if it has a name by
        // then.
        checked(H5Oincr_refcount(set));
        hobj_ref_t reference = 0;
        checked(H5Rcreate(&reference, set, ".", H5R_OBJECT, -1));
        ++openSets;
        return sets[&series] = {std::move(set), reference};
    }

    void close(DataSet& set)
    {
        --openSets;
        checked(H5Dclose(set.handle.release()));
    }

    /// Tables take turns, so keeping the first ones open does better than keeping the latest.
    void rest(DataSet& set)
    {
        if (openSets > std::min(target.memory / 4 / kOpenSetBytes, kMostOpenSets))
            close(set);
    }

    /// A failure of the disk is the cause of whatever the library makes of it.
    template <class Work>
    void inLibrary(const Work& work)
    {
        const auto lock = enterLibrary();
        storage.check();
        try {
            work();
        } catch (const std::runtime_error&) {
            storage.check();
            throw;
        }
        storage.check();
    }

    State(const TableTarget& written, const std::string& path) : target(written), storage(path) {}
    ~State()
    {
        const auto lock = enterLibrary();
        storage.abandon();
        sets.clear();
        group = {};
        names = {};
        file = {};
    }
};

Hdf5File::Hdf5File(const TableTarget& target) : m_state(std::make_unique<State>(target, target.newFile(0)))
{
    m_state->inLibrary([&] {
        m_state->names = Handle(H5Pcreate(H5P_LINK_CREATE));
        checked(H5Pset_char_encoding(m_state->names, H5T_CSET_UTF8));
        const Handle access(H5Pcreate(H5P_FILE_ACCESS));
        checked(m_state->storage.attachTo(access));
        // The oldest format in which an attribute can pass 64 KiB, as a big enum's labels do.
        checked(H5Pset_libver_bounds(access, H5F_LIBVER_V18, H5F_LIBVER_V18));
        checked(H5Pset_cache(access, 0, 0, 0, 1));
        limitCache(access, target.memory / 4);
        // The driver has no use for a name.
        m_state->file = Handle(H5Fcreate("/", H5F_ACC_TRUNC, creationProperties(H5P_FILE_CREATE), access));
        const i32 version = 1;
        addAttribute(m_state->file, "unspool_version", ColumnType::I32, &version);
        addText(m_state->file, "schema", target.schemaName);
        addText(m_state->file, "values", target.raw ? "raw" : "engineering");
    });
}

Hdf5File::~Hdf5File() = default;

void Hdf5File::writeChunk(const Series& series, u64 first, u32 count, std::span<const u8> chunk)
{
    std::optional<u64> address;
    m_state->inLibrary([&] {
        DataSet& set = m_state->setOf(series, chunk.size() / bytesOf(series.type));
        const hsize_t start = first;
        set.growTo(first + count);
        m_state->storage.holdBack(chunk);
        const herr_t status = H5Dwrite_chunk(set.handle, H5P_DEFAULT, 0, &start, chunk.size(), chunk.data());
        address = m_state->storage.takeAddress();
        checked(status);
        m_state->rest(set);
    });
    if (address)
        m_state->storage.writeAt(*address, chunk);
    m_state->storage.check();
}

void Hdf5File::writeTexts(const Series& series, u64 first, const std::vector<const char*>& texts)
{
    m_state->inLibrary([&] {
        DataSet& set = m_state->setOf(series, kTextChunkItems);
        const hsize_t start = first;
        const hsize_t count = texts.size();
        set.growTo(start + count);
        const Handle stored(H5Dget_space(set.handle));
        checked(H5Sselect_hyperslab(stored, H5S_SELECT_SET, &start, nullptr, &count, nullptr));
        checked(H5Dwrite(set.handle, typeOf(ColumnType::Text), Handle(H5Screate_simple(1, &count, nullptr)), stored,
                         H5P_DEFAULT, texts.data()));
        m_state->rest(set);
    });
}

void Hdf5File::beginTable(const Table& table)
{
    m_state->inLibrary([&] {
        m_state->group = Handle(H5Gcreate2(m_state->file, table.name.c_str(), m_state->names,
                                           creationProperties(H5P_GROUP_CREATE), H5P_DEFAULT));
        addText(m_state->group, "description", table.description);
    });
}

void Hdf5File::addToTable(const Series& series, const Column& column)
{
    m_state->inLibrary([&] {
        DataSet& set = m_state->setOf(series, 1);
        checked(H5Olink(set.handle, m_state->group, series.name.c_str(), m_state->names, H5P_DEFAULT));
        checked(H5Odecr_refcount(set.handle));
        if (series.role == Series::Role::Values)
            describeColumn(set.handle, column);
        m_state->close(set);
        m_state->sets.erase(&series);
    });
}

void Hdf5File::close()
{
    m_state->inLibrary([&] {
        m_state->group = {};
        checked(H5Fclose(m_state->file.release()));
        m_state->storage.close();
    });
}

} // namespace unspool
