#include "decoder/export/modules/hdf5/Hdf5Storage.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <limits>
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

Hdf5Storage::Hdf5Storage(std::string path) : m_path(std::move(path)), m_file(std::fopen(m_path.c_str(), "r+b"))
{
    if (m_file == nullptr)
        m_error = errno;
    check();
    std::setvbuf(m_file, nullptr, _IONBF, 0);
}

Hdf5Storage::~Hdf5Storage()
{
    if (m_file != nullptr)
        std::fclose(m_file);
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

void Hdf5Storage::abandon()
{
    if (m_error == 0)
        m_error = ECANCELED;
}

void Hdf5Storage::close()
{
    if (std::fclose(std::exchange(m_file, nullptr)) != 0 && m_error == 0)
        m_error = errno;
    check();
    // Readers take a file that is shorter than its addresses for cut.
    std::error_code failure;
    std::filesystem::resize_file(m_path, m_allotted, failure);
    m_error = failure.value();
    check();
}

void Hdf5Storage::read(u64 offset, void* into, u64 bytes)
{
    std::clearerr(m_file);
    const bool found = std::fseek(m_file, static_cast<i64>(offset), SEEK_SET) == 0;
    const u64 got = found ? std::fread(into, 1, bytes, m_file) : 0;
    if ((!found || std::ferror(m_file) != 0) && m_error == 0)
        m_error = errno;
    std::memset(static_cast<u8*>(into) + got, 0, bytes - got);
}

void Hdf5Storage::write(u64 offset, const void* from, u64 bytes)
{
    if (m_error == 0 &&
        (std::fseek(m_file, static_cast<i64>(offset), SEEK_SET) != 0 || std::fwrite(from, 1, bytes, m_file) != bytes))
        m_error = errno;
    m_size = std::max(m_size, offset + bytes);
}

} // namespace unspool
