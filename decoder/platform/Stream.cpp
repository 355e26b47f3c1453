#include "decoder/platform/Stream.h"

#include "decoder/base/HostDevice.h"
#include "decoder/platform/Descriptor.h"
#include "decoder/platform/FaultGuard.h"
#include "decoder/platform/Provenance.h"
#include "decoder/platform/Scratch.h"
#include "decoder/platform/Store.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <optional>
#include <vector>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace unspool {
namespace {

/// A file mapped on this boundary can use the page cache's huge pages.
constexpr u64 kAlignment = 2 * kMiB;

u64 pageSize()
{
    static const u64 size = sysconf(_SC_PAGESIZE);
    return size;
}

Error readError(const std::string& path, int code)
{
    return Error(Message(UNSPOOL_TEXT("Stream", "Cannot read %1: %2."), path, systemError(code)));
}

Error cutError(const std::string& path)
{
    return Error(Message(UNSPOOL_TEXT("Stream", "%1 was cut short while it was open. Open it again."), path));
}

Descriptor openForReading(const std::string& path)
{
    Descriptor descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                      : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
    if (descriptor.isOpen())
        return descriptor;
    if (errno == ENOENT || errno == ENOTDIR)
        throw Error(Message(UNSPOOL_TEXT("Stream", "The stream %1 does not exist. Check its name and folder."), path));
    if (errno == EACCES)
        throw Error(Message(UNSPOOL_TEXT("Stream", "You may not read %1. Check its permissions."), path));
    throw readError(path, errno);
}

void refuseWhatIsNoRecording(const struct stat& status, const std::string& path)
{
    if (S_ISDIR(status.st_mode))
        throw Error(Message(UNSPOOL_TEXT("Stream", "%1 is a folder. Choose the recording inside it."), path));
    struct stat null {};
    if (!S_ISCHR(status.st_mode) || (stat("/dev/null", &null) == 0 && null.st_rdev == status.st_rdev))
        return;
    if (path == "-")
        throw Error(Message(UNSPOOL_TEXT("Stream", "Standard input is a terminal or device. Pipe a recording in.")));
    throw Error(Message(UNSPOOL_TEXT("Stream", "%1 is a device that has no end. Record it to a file first."), path));
}

/// Copies all that is left of `source` to a file without a name.
Descriptor spool(const Descriptor& source, const std::string& path)
{
    const auto failure = [&](int code) {
        return Error(Message(UNSPOOL_TEXT("Stream", "Cannot keep a copy of the piped stream in %1: %2. "
                                                    "Set TMPDIR to a folder with room for it."),
                             scratchFolder(), systemError(code)));
    };
    Descriptor copy = openScratchFile();
    if (!copy.isOpen())
        throw failure(errno);

    std::vector<u8> buffer(256 * kKiB);
    while (const i64 count = source.readSome(buffer)) {
        if (count < 0)
            throw readError(path, errno);
        if (!copy.writeAll({buffer.data(), static_cast<u64>(count)}))
            throw failure(errno);
    }
    return copy;
}

} // namespace

/// Address space that reads as zeros, with the bytes laid over its middle.
struct Stream::File {
    explicit File(u64 bytes) : size(bytes), reserved(roundUp(bytes, pageSize()) + kAlignment + 2 * kPadding)
    {
        reservation = mmap(nullptr, reserved, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (reservation == MAP_FAILED) {
            throw Error(Message(UNSPOOL_TEXT("Stream", "There is no address space for a stream of %1 bytes: %2."), size,
                                systemError(errno)));
        }
        const auto address = reinterpret_cast<u64>(reservation);
        data = static_cast<u8*>(reservation) + (roundUp(address + kPadding, kAlignment) - address);
    }
    explicit File(const Store& store) : size(store.size()), data(store.data()), region(store.region()) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File()
    {
        guard.reset();
        if (!region)
            munmap(reservation, reserved);
    }

    /// Takes the descriptor over, or returns null with errno set.
    static std::shared_ptr<File> map(Descriptor& descriptor, u64 size)
    {
        auto file = std::make_shared<File>(size);
        if (size > 0 && mmap(file->data, size, PROT_READ, MAP_SHARED | MAP_FIXED, descriptor.number(), 0) == MAP_FAILED)
            return nullptr;
        file->descriptor = std::move(descriptor);
        file->guard.emplace(file->data, roundUp(size, pageSize()), file->descriptor.number());
        file->ending = file->readEnding();
        return file;
    }

    using Ending = std::array<u8, 256>;
    Ending readEnding() const
    {
        Ending bytes{};
        const u64 count = std::min<u64>(size, bytes.size());
        descriptor.readAt(size - count, {bytes.data(), count});
        return bytes;
    }

    void advise(u64 begin, u64 end, int advice) const
    {
        begin -= begin % pageSize();
        // Advice is only ever a saving: old kernels refuse it, and so does a file that was cut.
        if (region)
            Store::advise(*region, begin, end, advice);
        else if (descriptor.isOpen() && begin < end)
            madvise(data + begin, end - begin, advice);
    }

    u64 size;
    u64 reserved = 0;
    void* reservation = nullptr;
    u8* data;
    std::shared_ptr<const Store::Region> region; ///< In place of a reservation of its own.
    Descriptor descriptor;                       ///< Not open for bytes in memory.
    std::optional<FaultGuard> guard;
    Ending ending{}; ///< Tells a file that grew from one that was written anew.
};

Stream::Stream(std::shared_ptr<const File> file, u64 size, std::string path,
               std::shared_ptr<const Provenance> provenance)
    : m_file(std::move(file)), m_data(m_file->data), m_size(size), m_path(std::move(path)),
      m_provenance(std::move(provenance))
{
}

Stream::~Stream() = default;

std::shared_ptr<const Stream> Stream::open(const std::string& path)
{
    Descriptor descriptor = openForReading(path);
    struct stat status {};
    if (fstat(descriptor.number(), &status) != 0)
        throw readError(path, errno);
    refuseWhatIsNoRecording(status, path);

    std::shared_ptr<File> file;
    const bool atStart = lseek(descriptor.number(), 0, SEEK_CUR) == 0;
    u8 first = 0;
    if (atStart && S_ISBLK(status.st_mode))
        file = File::map(descriptor, lseek(descriptor.number(), 0, SEEK_END));
    // Files under /proc claim to be empty and are not.
    else if (atStart && S_ISREG(status.st_mode) && (status.st_size > 0 || descriptor.readAt(0, {&first, 1}) == 0))
        file = File::map(descriptor, status.st_size);
    if (!file && !S_ISBLK(status.st_mode)) {
        Descriptor copy = spool(descriptor, path);
        file = File::map(copy, lseek(copy.number(), 0, SEEK_END));
    }
    if (!file)
        throw readError(path, errno);
    return std::shared_ptr<const Stream>(new Stream(file, file->size, path));
}

std::shared_ptr<const Stream> Stream::fromBytes(std::span<const u8> bytes)
{
    const auto file = std::make_shared<File>(bytes.size());
    if (mprotect(file->data, bytes.size(), PROT_READ | PROT_WRITE) != 0)
        throw std::bad_alloc();
    std::copy(bytes.begin(), bytes.end(), file->data);
    mprotect(file->data, bytes.size(), PROT_READ);
    return std::shared_ptr<const Stream>(new Stream(file, bytes.size(), {}));
}

std::shared_ptr<const Stream> Stream::fromStore(const Store& store, std::shared_ptr<const Provenance> provenance)
{
    std::string path = provenance->paths.empty() ? std::string() : provenance->paths.front();
    return std::shared_ptr<const Stream>(
        new Stream(std::make_shared<File>(store), store.size(), std::move(path), std::move(provenance)));
}

UnitList Stream::units() const
{
    return m_provenance ? m_provenance->units : UnitList();
}

u64 Stream::fileOffsetOf(u64 offset) const
{
    return m_provenance ? m_provenance->places.fileOffsetOf(offset) : offset;
}

std::shared_ptr<const Stream> Stream::head(u64 size) const
{
    if (units().count == 0 || size >= m_size)
        return std::shared_ptr<const Stream>(new Stream(m_file, std::min(size, m_size), m_path, m_provenance));
    auto part = std::make_shared<Provenance>(*m_provenance);
    part->units.count = size == 0 ? 0 : part->units.unitAt(size - 1) + 1;
    size = part->units.beginOf(part->units.count);
    return std::shared_ptr<const Stream>(new Stream(m_file, size, m_path, std::move(part)));
}

void Stream::read(u64 offset, std::span<u8> into) const
{
    if (offset > m_size || into.size() > m_size - offset)
        throw Error(Message(UNSPOOL_TEXT("Stream", "A read at offset %1 passes the end of %2."), offset, m_path));
    if (!m_file->descriptor.isOpen()) {
        std::copy_n(m_data + offset, into.size(), into.begin());
        return;
    }
    const i64 count = m_file->descriptor.readAt(offset, into);
    if (count < 0)
        throw readError(m_path, errno);
    if (static_cast<u64>(count) < into.size())
        throw cutError(m_path);
}

void Stream::readPastCache(u64 offset, std::span<u8> into) const
{
    prefetch(offset, into.size());
    const u8* const from = m_data + offset;
    std::size_t done = 0;
#ifdef __SSE2__
    // These stores do not fetch the lines that they overwrite.
    for (; done + 64 <= into.size(); done += 64) {
        __builtin_prefetch(from + done + 4096, 0, 1);
        for (std::size_t at = done; at < done + 64; at += 16)
            _mm_stream_si128(reinterpret_cast<__m128i*>(&into[at]),
                             _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + at)));
    }
    _mm_sfence();
#endif
    std::copy(from + done, from + into.size(), into.data() + done);
    verify();
}

void Stream::prefetch(u64 offset, u64 size) const
{
    if (offset < m_size)
        m_file->advise(offset, offset + std::min(size, m_size - offset), MADV_POPULATE_READ);
}

void Stream::release(u64 offset, u64 size) const
{
    // A page that the range shares with the next one is left to that one.
    if (offset < m_size)
        m_file->advise(offset, size < m_size - offset ? (offset + size) / pageSize() * pageSize() : m_size,
                       MADV_DONTNEED);
}

void Stream::verify() const
{
    if (!m_file->descriptor.isOpen())
        return;
    struct stat status {};
    if (fstat(m_file->descriptor.number(), &status) != 0)
        throw readError(m_path, errno);
    const u64 sizeNow = S_ISREG(status.st_mode) ? status.st_size : m_file->size;
    if (sizeNow < m_size)
        throw cutError(m_path);
    if (const u64 lost = m_file->guard->firstLostOffset(); lost < m_size) {
        throw Error(Message(UNSPOOL_TEXT("Stream", "%1 could not be read at offset %2: it was cut while it was open, "
                                                   "or its disk failed. Open it again."),
                            m_path, lost));
    }
    if (sizeNow >= m_file->size && m_file->readEnding() != m_file->ending)
        throw Error(Message(UNSPOOL_TEXT("Stream", "%1 was overwritten while it was open. Open it again."), m_path));
}

} // namespace unspool
