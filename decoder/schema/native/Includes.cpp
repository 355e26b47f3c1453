#include "decoder/schema/native/Includes.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/native/Attributes.h"
#include "decoder/schema/xml/Fingerprint.h"
#include "decoder/schema/xml/LineCounter.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <unordered_map>

namespace unspool {
namespace {

namespace fs = std::filesystem;

class IncludeReader {
public:
    IncludeReader(const FileReader& readFile, Reporter& reporter) : m_readFile(readFile), m_reporter(reporter) {}

    std::vector<XmlElement> read(std::string_view bytes)
    {
        m_bytes = bytes.size();
        if (!readFile(bytes, 0))
            m_roots.clear();
        return std::move(m_roots);
    }

private:
    bool fail(Location location, Message message)
    {
        m_reporter.error(location, std::move(message));
        return false;
    }

    bool readFile(std::string_view bytes, u32 file)
    {
        m_numbers[identityOf(m_reporter.files()[file])] = file;
        std::optional<XmlElement> root = readTags(bytes, file);
        if (!root)
            return false;
        m_open.push_back(file);
        bool isWhole = true;
        for (const XmlElement& child : root->children) {
            if (child.tag == "include" && !m_isPastLimit && !m_reporter.isFull())
                isWhole = include(child) && isWhole;
        }
        m_open.pop_back();
        m_roots.resize(m_reporter.files().size());
        m_roots[file] = std::move(*root);
        return isWhole && !m_isPastLimit && !m_reporter.isFull();
    }

    std::optional<XmlElement> readTags(std::string_view bytes, u32 file)
    {
        // Below <schema>, <structure> and a member, it is the tag around a text that is reported.
        constexpr XmlDialect kDialect{.resolvesNamespaces = true, .levelsWithoutText = 3};
        const QString text = xmlText(bytes, file, m_reporter);
        m_isPastLimit = !hasFewEnoughTags(text, file);
        return m_isPastLimit ? std::nullopt : readXmlTree(text, kDialect, file, m_reporter);
    }

    bool include(const XmlElement& xml)
    {
        const Schema none;
        const Declarations declarations{none};
        const Attributes attributes(xml, {"file"}, {"file"}, declarations, m_reporter);
        attributes.allowChildren({});
        if (!attributes.has("file"))
            return false;
        const std::string name = attributes.text("file");
        const Location location = attributes.location("file");
        if (name.empty() || name.find("://") != std::string::npos) {
            return fail(location, Message(UNSPOOL_TEXT("Schema", "'file' takes the path of a local file, not '%1'."),
                                          abridged(name)));
        }
        const std::string path = pathBeside(m_reporter.files()[m_open.back()], name).string();
        if (const auto known = m_numbers.find(identityOf(path)); known != m_numbers.end())
            return isNoCircle(known->second, location);
        if (m_open.size() > kMostNesting || m_reporter.files().size() == kMostFiles) {
            m_isPastLimit = true;
            return fail(location, Message(UNSPOOL_TEXT("Schema", "A schema is limited to %1 files, included at most %2 "
                                                                 "deep."),
                                          kMostFiles, kMostNesting));
        }
        std::string bytes;
        try {
            bytes = readIncluded(path);
        } catch (const Error& error) {
            m_isPastLimit = m_bytes > kMostSchemaBytes;
            return fail(location, Message(UNSPOOL_TEXT("Schema", "%1 cannot be included. %2"), path, error.message()));
        }
        return readFile(bytes, m_reporter.addFile(path));
    }

    /// Throws Error.
    std::string readIncluded(const std::string& path)
    {
        std::string bytes = readPartOfSchema(path, m_readFile, m_bytes);
        // XML that breaks before its first tag gets its own error, with its line.
        const XmlRoot root = xmlRootOf(bytes);
        if (root.tag.empty() ? !startsLikeXml(bytes) : root.tag != "schema" || root.isXsd())
            throw Error(Message(UNSPOOL_TEXT("Schema", "It is not a <schema> of Unspool's.")));
        return bytes;
    }

    bool isNoCircle(u32 file, Location location)
    {
        const auto nameOf = [&](u32 each) { return fs::path(m_reporter.files()[each]).filename().string(); };
        std::string circle;
        for (auto at = std::find(m_open.begin(), m_open.end(), file); at != m_open.end(); ++at)
            circle += nameOf(*at) + " > ";
        return circle.empty() ||
               fail(location, Message(UNSPOOL_TEXT("Schema", "A file includes itself: %1."), circle + nameOf(file)));
    }

    /// Counts without parsing, which would take seconds for a file this far past the limits.
    bool hasFewEnoughTags(QStringView text, u32 file)
    {
        LineCounter lines(text, file);
        for (qsizetype at = text.indexOf(u'<'); at >= 0; at = text.indexOf(u'<', at + 1)) {
            const QStringView tag = text.sliced(at + 1);
            if (tag.startsWith(u"!--")) {
                at = text.indexOf(u"-->", at);
                if (at < 0)
                    break;
            } else if ((tag.startsWith(u"element") || tag.startsWith(u"switch")) && ++m_elements > kMostElements) {
                return fail(
                    lines.locate(at),
                    Message(UNSPOOL_TEXT("Schema", "There are more than 1,000,000 elements, which is the limit.")));
            } else if (!tag.startsWith(u'/') && ++m_tags > kMostNodes) {
                return fail(lines.locate(at),
                            Message(UNSPOOL_TEXT("Schema", "There are more than 4,000,000 tags, which is the limit.")));
            }
        }
        return true;
    }

    const FileReader& m_readFile;
    Reporter& m_reporter;
    std::vector<XmlElement> m_roots;
    std::map<fs::path, u32> m_numbers; ///< Of the files, by their identities.
    std::vector<u32> m_open;           ///< The main file, down to the one that is being read.
    u64 m_bytes = 0;
    u64 m_tags = 0;
    u64 m_elements = 0;
    bool m_isPastLimit = false;
};

using TagsByName = std::unordered_map<std::string_view, const XmlElement*>;

/// Moves the structures that any attribute of a tag, or of one below it, names.
void reachFrom(const XmlElement& xml, TagsByName& unreached, std::vector<const XmlElement*>& reached)
{
    for (auto at = xml.attributes.begin(); at != xml.attributes.end() && !unreached.empty(); ++at) {
        if (at->name == "name" || at->name == "description")
            continue;
        if (const auto named = unreached.extract(withoutXmlSpace(at->value)))
            reached.push_back(named.mapped());
    }
    for (const XmlElement& child : xml.children)
        reachFrom(child, unreached, reached);
}

} // namespace

std::vector<XmlElement> readWithIncludes(std::string_view bytes, const FileReader& readFile, Reporter& reporter)
{
    return IncludeReader(readFile, reporter).read(bytes);
}

u64 fingerprintOf(const std::vector<XmlElement>& roots)
{
    TagsByName unreached;
    std::vector<const XmlElement*> reached;
    for (const XmlElement& root : roots) {
        for (const XmlElement& xml : root.children) {
            const bool isLeftOut = &root != &roots.front() && (xml.tag == "packet" || xml.tag == "preamble");
            if (xml.tag == "structure")
                unreached.emplace(withoutXmlSpace(xml.name()), &xml);
            else if (xml.tag != "include" && !isLeftOut)
                reached.push_back(&xml);
        }
    }
    Fingerprint fingerprint("description");
    for (std::size_t i = 0; i < reached.size(); ++i) {
        // Its file's byte and bit order are part of what it says.
        fingerprint.addTag(roots[reached[i]->location.file]);
        fingerprint.add(*reached[i]);
        reachFrom(*reached[i], unreached, reached);
    }
    return fingerprint.value();
}

} // namespace unspool
