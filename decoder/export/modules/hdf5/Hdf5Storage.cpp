#include "decoder/export/modules/hdf5/Hdf5Storage.h"

#include <algorithm>
#include <cerrno>
#include <limits>
#include <system_error>
#include <utility>

namespace unspool {

struct Hdf5Storage::Driver : H5FD_t {
    Hdf5Storage* storage;

    static Hdf5Storage& of(const H5FD_t* file) { return *static_cast<const Driver*>(file)->storage; }

    static H5FD_class_t describe()
    {
        H5FD_class_t driver{};
#ifdef H5FD_CLASS_VERSION
        driver.version = H5FD_CLASS_VERSION;
        driver.value = H5_VFD_RESERVED;
#endif
        driver.name = "unspool";
        driver.maxaddr = std::numeric_limits<i64>::max();
        driver.fc_degree = H5F_CLOSE_STRONG;
        driver.fapl_size = sizeof(Hdf5Storage*);
        driver.open = [](const char*, unsigned, hid_t access, haddr_t) -> H5FD_t* {
            return new (std::nothrow) Driver{{}, *static_cast<Hdf5Storage* const*>(H5Pget_driver_info(access))};
        };
        driver.close = [](H5FD_t* file) {
            delete static_cast<Driver*>(file);
            return 0;
        };
        driver.query = [](const H5FD_t*, unsigned long* features) {
            *features = H5FD_FEAT_AGGREGATE_METADATA | H5FD_FEAT_ACCUMULATE_METADATA | H5FD_FEAT_AGGREGATE_SMALLDATA;
            return 0;
        };
        driver.get_eoa = [](const H5FD_t* file, H5FD_mem_t) -> haddr_t { return of(file).m_allotted; };
        driver.set_eoa = [](H5FD_t* file, H5FD_mem_t, haddr_t end) {
            of(file).m_allotted = end;
            return 0;
        };
        driver.get_eof = [](const H5FD_t* file, H5FD_mem_t) -> haddr_t { return of(file).m_size; };
        driver.read = [](H5FD_t* file, H5FD_mem_t, hid_t, haddr_t offset, std::size_t bytes, void* into) {
            of(file).read(offset, into, bytes);
            return 0;
        };
        driver.write = [](H5FD_t* file, H5FD_mem_t, hid_t, haddr_t offset, std::size_t bytes, const void* from) {
            of(file).write(offset, from, bytes);
            return 0;
        };
        const H5FD_mem_t freeLists[] = H5FD_FLMAP_DICHOTOMY;
        std::copy(std::begin(freeLists), std::end(freeLists), driver.fl_map);
        return driver;
    }
};

Hdf5Storage::Hdf5Storage(const std::string& path) : m_file(path)
{
    if (!m_file.isOpen())
        fail(errno);
    check();
}

herr_t Hdf5Storage::attachTo(hid_t access)
{
    static const H5FD_class_t kDescription = Driver::describe();
    static const hid_t kDriver = H5FDregister(&kDescription);
    Hdf5Storage* self = this;
    return H5Pset_driver(access, kDriver, &self);
}

void Hdf5Storage::check() const
{
    if (m_error != 0)
        throw std::runtime_error(std::generic_category().message(m_error));
}

void Hdf5Storage::holdBack(std::span<const u8> bytes)
{
    m_heldBack = bytes;
    m_address.reset();
}

std::optional<u64> Hdf5Storage::takeAddress()
{
    m_heldBack = {};
    return m_address;
}

void Hdf5Storage::writeAt(u64 offset, std::span<const u8> bytes)
{
    if (m_error == 0 && !m_file.writeAt(offset, bytes))
        fail(errno);
}

void Hdf5Storage::abandon()
{
    fail(ECANCELED);
}

void Hdf5Storage::close()
{
    // Readers take a file that is shorter than its addresses for cut.
    if (!m_file.close(m_allotted))
        fail(errno);
    check();
}

void Hdf5Storage::read(u64 offset, void* into, u64 bytes)
{
    if (!m_file.readAt(offset, {static_cast<u8*>(into), bytes}))
        fail(errno);
}

void Hdf5Storage::write(u64 offset, const void* from, u64 bytes)
{
    if (from == m_heldBack.data() && bytes == m_heldBack.size())
        m_address = offset;
    else
        writeAt(offset, {static_cast<const u8*>(from), bytes});
    m_size = std::max(m_size, offset + bytes);
}

void Hdf5Storage::fail(int code)
{
    int none = 0;
    m_error.compare_exchange_strong(none, code);
}

} // namespace unspool
