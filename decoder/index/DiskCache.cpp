#include "decoder/index/DiskCache.h"

#include "decoder/core/Checksum.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/platform/UserCache.h"

#include <algorithm>
#include <fstream>

namespace unspool {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFormat = "unspool cache 1\n";
constexpr std::size_t kChecksumDigits = 20;

/// CRC-64/XZ, in decimal.
std::string checksumText(std::string bytes)
{
    constexpr ChecksumAlgorithm kCrc{ChecksumType::Crc, 64, true, 0x42F0E1EBA9EA3693, ~u64{0}, ~u64{0}};
    std::vector<u32> table(crcTableWords(kCrc));
    fillCrcTable(kCrc, table.data());
    const auto size = static_cast<u32>(bytes.size());
    bytes.append(8, '\0'); // The rule reads whole words.
    const std::string digits =
        std::to_string(checksumOf(kCrc, table.data(), reinterpret_cast<const u8*>(bytes.data()), {0, size, size, 8}));
    return std::string(kChecksumDigits - digits.size(), '0') + digits;
}

std::string headOf(std::string_view key)
{
    return std::string(kFormat).append(std::to_string(key.size())).append("\n").append(key);
}

} // namespace

DiskCache::DiskCache(fs::path folder, u64 mostBytes) : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

fs::path DiskCache::pathOf(std::string_view key) const
{
    return m_folder / (checksumText(std::string(key)) + ".entry");
}

std::optional<std::string> DiskCache::find(std::string_view key) const
{
    const fs::path path = pathOf(key);
    const std::string head = headOf(key);
    std::error_code failure;
    const u64 size = fs::file_size(path, failure);
    if (failure || size < head.size() + kChecksumDigits || size > m_mostBytes || !isOwnFolder(m_folder))
        return std::nullopt;
    std::string entry(size, '\0');
    std::ifstream(path, std::ios::binary).read(entry.data(), static_cast<std::streamsize>(size));
    std::string content = entry.substr(head.size(), size - head.size() - kChecksumDigits);
    if (!entry.starts_with(head) || !entry.ends_with(checksumText(content)))
        return std::nullopt;
    fs::last_write_time(path, fs::file_time_type::clock::now(), failure);
    return content;
}

void DiskCache::store(std::string_view key, std::string_view content) const
{
    if (headOf(key).size() + content.size() + kChecksumDigits > m_mostBytes || !makeOwnFolder(m_folder))
        return;
    try {
        const fs::path path = pathOf(key);
        // Whatever has its name is of no use, and may be no plain file.
        fs::remove(path);
        OutputFile file(path);
        file.write(headOf(key).append(content).append(checksumText(std::string(content))));
        file.commit();
        prune();
    } catch (const std::runtime_error&) {
        // A full or read-only disk only costs the next decode some time.
    }
}

void DiskCache::prune() const
{
    struct Entry {
        fs::file_time_type used;
        u64 bytes;
        fs::path path;
    };
    std::vector<Entry> entries;
    std::error_code gone;
    for (const fs::directory_entry& file : fs::directory_iterator(m_folder)) {
        if (const u64 bytes = file.file_size(gone); !gone)
            entries.push_back({file.last_write_time(gone), bytes, file.path()});
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.used > b.used; });
    u64 total = 0;
    for (const Entry& entry : entries) {
        total += entry.bytes;
        if (total > m_mostBytes)
            fs::remove(entry.path, gone);
    }
}

} // namespace unspool
