#include "decoder/schema/c/CReader.h"

#include "decoder/schema/TextFile.h"
#include "decoder/schema/c/CaseValues.h"
#include "decoder/schema/c/Compiler.h"
#include "decoder/schema/c/Packet.h"
#include "decoder/schema/c/StorageOrder.h"

#include <QRegularExpression>

#include <algorithm>

namespace unspool {
namespace {

using namespace c;

bool isC(std::string_view head)
{
    static const QRegularExpression sign(
        R"(^\h*(#\h*include\h*[<"]|#(define|ifndef|pragma)\h+\w|typedef\s+(struct|union)\b|)"
        R"((struct|union)\b[^;{]{0,200}\{[^;]{0,2000};))",
        QRegularExpression::MultilineOption);
    if (ObjectFile::recognises(head))
        return true;
    const QString text = isBinary(head) ? QString() : decodeText(head.substr(0, 64 * kKiB)).trimmed();
    return !text.startsWith(u'<') && text.contains(sign);
}

std::optional<XmlElement> translateElf(Definition& definition)
{
    DebugInfo info(definition.main().bytes, {});
    Structures structures(info.isTargetBigEndian(), info.mentionsStorageOrder(), Comments(), definition.reporter());
    return schemaOf(definition, info, structures, [](std::span<const NamedType>) { return true; });
}

std::optional<XmlElement> translateHeader(Definition& definition)
{
    Compiler compiler(definition);
    std::optional<std::string> object =
        compiler.compile(macroProbes(givenCases(definition.options(), definition.reporter())));
    if (!object)
        return std::nullopt;
    std::map<const char*, std::optional<u32>> numbers;
    DebugInfo info(std::move(*object), [&](const char* path) {
        const auto [entry, isNew] = numbers.try_emplace(path);
        if (const DefinitionFile* file = isNew ? compiler.fileAt(path) : nullptr)
            entry->second = file->number;
        return entry->second;
    });
    const bool mayBeReordered =
        info.isGnuC() && std::any_of(compiler.files().begin(), compiler.files().end(), [](const auto& file) {
            return file.second->bytes.find("scalar_storage_order") != std::string::npos;
        });
    Structures structures(info.isTargetBigEndian(), mayBeReordered, Comments(compiler.files()), definition.reporter());
    return schemaOf(definition, info, structures, [&](std::span<const NamedType> structs) {
        return !info.isGnuC() || probeStorageOrders(structs, compiler);
    });
}

std::optional<XmlElement> translateC(Definition& definition)
try {
    return ObjectFile::recognises(definition.main().bytes) ? translateElf(definition) : translateHeader(definition);
} catch (const Error& error) {
    // Unlike the loader, this keeps what was reported and offered so far.
    definition.reporter().error({}, error.message());
    return std::nullopt;
}

constexpr const ReaderOption* kOptions[] = {&kRootOption,    &kSelectOption, &kCaseOption,     &kLayoutFramingOption,
                                            &kIncludeOption, &kDefineOption, &kCompilerOption, &kFlagOption};

} // namespace

constinit const SchemaReader kCReader{
    .key = "c",
    .name = "C",
    .sign = "struct, ELF",
    .recognises = isC,
    .translate = translateC,
    .options = kOptions,
    .whyOptions = UNSPOOL_TEXT("C", "C does not say which struct is a packet. Name one, or else the member that tells "
                                    "them apart and a struct for each of its values."),
    .mismatchAdvice = UNSPOOL_TEXT("C", "Check the cases and the framing, and that the compiler lays structs out for "
                                        "the machine that wrote the stream."),
};

} // namespace unspool
