#include "decoder/schema/xtce/Element.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/xml/XmlTree.h"

namespace unspool::xtce {
namespace {

bool isPassedOver(std::string_view parent, std::string_view tag)
{
    if (parent == "CommandMetaData")
        return tag != "ParameterTypeSet" && tag != "ParameterSet";
    if ((parent == "Parameter" && tag == "AliasSet") || (parent == "ArrayParameterType" && tag == "AncillaryDataSet"))
        return false;
    return tag == "Header" || tag == "AlgorithmSet" || (tag == "AliasSet" && parent != "Parameter") ||
           (tag == "AncillaryDataSet" && parent != "ArrayParameterType");
}

constexpr XmlDialect kDialect{.mostLevels = 128, .isPassedOver = isPassedOver};

} // namespace

void refuseTag(const Element& element)
{
    throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "<%1> is not supported."), element.tag));
}

void refuseValue(const Element& element, std::string_view attribute, std::string_view value)
{
    throw Refusal(element,
                  Message(UNSPOOL_TEXT("Xtce", "%1=\"%2\" is not supported on <%3>."), attribute, value, element.tag));
}

std::optional<Element> readDocument(std::string_view bytes, u32 file, Reporter& reporter)
{
    if (!startsLikeXml(bytes)) {
        reporter.error({0, 0, file}, Message(UNSPOOL_TEXT("Xtce", "This file is not XML.")));
        return std::nullopt;
    }
    std::optional<Element> root = readXmlTree(xmlText(bytes, file, reporter), kDialect, file, reporter);
    if (!root || root->tag == "SpaceSystem")
        return root;
    reporter.error(root->location,
                   Message(UNSPOOL_TEXT("Xtce", "XTCE starts with <SpaceSystem>, not <%1>."), root->tag));
    return std::nullopt;
}

} // namespace unspool::xtce
