#include "decoder/schema/xtce/Element.h"

#include "decoder/schema/XmlText.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace unspool::xtce {
namespace {

constexpr std::size_t kMaxDepth = 128;

std::string utf8(QStringView text)
{
    std::string ascii(static_cast<std::size_t>(text.size()), '\0');
    char* next = ascii.data();
    for (const QChar c : text) {
        if (c.unicode() >= 0x80)
            return text.toUtf8().toStdString();
        *next++ = static_cast<char>(c.unicode());
    }
    return ascii;
}

std::string trimmed(const std::string& text)
{
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    return first == std::string::npos ? std::string() : text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
}

bool isPassedOver(std::string_view parent, std::string_view tag)
{
    if (parent == "CommandMetaData")
        return tag != "ParameterTypeSet" && tag != "ParameterSet";
    if ((parent == "Parameter" && tag == "AliasSet") || (parent == "ArrayParameterType" && tag == "AncillaryDataSet"))
        return false;
    return tag == "Header" || tag == "AliasSet" || tag == "AncillaryDataSet" || tag == "AlgorithmSet";
}

void readAttributes(const QXmlStreamReader& xml, Element& element)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    element.attributes.reserve(static_cast<std::size_t>(attributes.size()));
    for (const QXmlStreamAttribute& attribute : attributes)
        element.attributes.emplace_back(utf8(attribute.qualifiedName()), utf8(attribute.value()));
}

} // namespace

std::optional<std::string_view> Element::attribute(std::string_view name) const
{
    for (const auto& [key, value] : attributes) {
        if (key == name)
            return value;
    }
    return std::nullopt;
}

bool Element::flag(std::string_view name, bool fallback) const
{
    const std::optional<std::string_view> value = attribute(name);
    if (!value)
        return fallback;
    const std::string word = trimmed(std::string(*value));
    return word == "true" || word == "True" || word == "TRUE" || word == "1";
}

const Element* Element::child(std::string_view childTag) const
{
    const auto found = std::find_if(children.begin(), children.end(), [&](auto& e) { return e.tag == childTag; });
    return found == children.end() ? nullptr : &*found;
}

std::string_view Element::requiredAttribute(std::string_view name) const
{
    if (const std::optional<std::string_view> value = attribute(name))
        return *value;
    throw Refusal(*this, Message(UNSPOOL_TEXT("Xtce", "<%1> needs the attribute '%2'."), tag, name));
}

const Element& Element::requiredChild(std::string_view childTag) const
{
    if (const Element* found = child(childTag))
        return *found;
    throw Refusal(*this, Message(UNSPOOL_TEXT("Xtce", "<%1> needs a <%2>."), tag, childTag));
}

void refuseTag(const Element& element)
{
    throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "<%1> is not supported."), element.tag));
}

void refuseValue(const Element& element, std::string_view attribute, std::string_view value)
{
    throw Refusal(element,
                  Message(UNSPOOL_TEXT("Xtce", "%1=\"%2\" is not supported on <%3>."), attribute, value, element.tag));
}

Element readDocument(std::string_view bytes, u32 file)
{
    QXmlStreamReader xml(decodeXml(bytes));
    xml.setNamespaceProcessing(false);
    const auto here = [&](qint64 shift) {
        return Location{static_cast<u32>(xml.lineNumber()), static_cast<u32>(xml.columnNumber() + shift), file};
    };

    std::vector<Element> open(1);
    Location start{1, 1, file};
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            const QStringView name = xml.qualifiedName();
            std::string tag = utf8(name.sliced(name.indexOf(u':') + 1));
            if (isPassedOver(open.back().tag, tag)) {
                xml.skipCurrentElement();
            } else if (open.size() > kMaxDepth) {
                throw SchemaError(start,
                                  Message(UNSPOOL_TEXT("Xtce", "Tags are nested more than %1 deep."), kMaxDepth));
            } else {
                Element& element = open.emplace_back();
                element.tag = std::move(tag);
                element.location = start;
                readAttributes(xml, element);
            }
        } else if (token == QXmlStreamReader::EndElement) {
            open.back().text = trimmed(open.back().text);
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (token == QXmlStreamReader::Characters && !xml.isWhitespace()) {
            open.back().text += utf8(xml.text());
        } else if (token == QXmlStreamReader::EntityReference ||
                   (token == QXmlStreamReader::DTD && !xml.entityDeclarations().empty())) {
            throw SchemaError(start, Message(UNSPOOL_TEXT("Xtce", "Entities are not expanded.")));
        }
        // The reader has taken the '<' that ends a text.
        start = here(token == QXmlStreamReader::Characters && !xml.isCDATA() ? 0 : 1);
    }
    if (xml.hasError()) {
        throw SchemaError(
            here(1), Message(UNSPOOL_TEXT("Xtce", "This is not well-formed XML: %1"), xml.errorString().toStdString()));
    }
    Element& root = open.front().children.at(0);
    if (root.tag != "SpaceSystem")
        throw SchemaError(root.location,
                          Message(UNSPOOL_TEXT("Xtce", "XTCE starts with <SpaceSystem>, not <%1>."), root.tag));
    return std::move(root);
}

} // namespace unspool::xtce
