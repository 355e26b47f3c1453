#include "decoder/schema/convert/Convert.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/convert/LayoutTree.h"
#include "decoder/schema/native/NativeReader.h"
#include "decoder/schema/xml/XmlPrinter.h"
#include "decoder/schema/xml/XmlTree.h"

#include <algorithm>

namespace unspool {
namespace {

/// That of a native schema, which finds its included files from any folder.
std::optional<XmlElement> movableTree(const std::string& path, Reporter& reporter)
{
    std::optional<XmlElement> tree =
        readXmlTree(xmlText(readFurtherFile(path), 0, reporter), {.resolvesNamespaces = true}, 0, reporter);
    if (!tree)
        return tree;
    for (XmlElement& child : tree->children) {
        for (XmlAttribute& attribute : child.attributes) {
            if (child.tag == "include" && attribute.name == "file")
                attribute.value = std::filesystem::absolute(pathBeside(path, attribute.value));
        }
    }
    return tree;
}

std::optional<XmlElement> treeOf(const LoadedSchema& loaded, std::vector<Diagnostic>& diagnostics)
{
    if (loaded.translation)
        return *loaded.translation;
    Reporter reporter(loaded.layout->schema->files, diagnostics);
    if (loaded.reader == &kNativeReader)
        return movableTree(loaded.layout->schema->files.front(), reporter);
    XmlElement tree = nativeTreeOf(*loaded.layout, reporter);
    if (reporter.failed())
        return std::nullopt;

    // The model allows more than the language does, so the native reader has the last word.
    std::vector<Diagnostic> objections;
    Reporter judge(reporter.files(), objections);
    if (std::shared_ptr<const Schema> schema = readNativeTree({&tree, 1}, false, judge))
        expandSchema(std::move(schema), objections);
    std::erase_if(objections, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    for (Diagnostic& each : objections) {
        each.message = Message(UNSPOOL_TEXT("Convert", "A schema cannot say this. %1"), each.message);
        diagnostics.push_back(each);
    }
    return objections.empty() ? std::optional(std::move(tree)) : std::nullopt;
}

} // namespace

bool canConvert(const LoadedSchema& loaded)
{
    return loaded.layout && loaded.reader != &kNativeReader;
}

ConvertedSchema convertToNative(const LoadedSchema& loaded, const std::optional<std::string>& via)
{
    ConvertedSchema result;
    std::optional<XmlElement> tree = treeOf(loaded, result.diagnostics);
    if (!tree)
        return result;
    if (via)
        std::erase_if(tree->attributes, [](const XmlAttribute& each) { return each.name == "via"; });
    if (via && !via->empty())
        tree->attributes.push_back({"via", *via, {}});
    const std::string source = std::filesystem::path(loaded.layout->schema->files.front()).filename().string();
    tree->text = "Converted by Unspool from " + source + '.' + (tree->text.empty() ? "" : '\n' + tree->text);
    result.text = printXml(*tree);
    return result;
}

} // namespace unspool
