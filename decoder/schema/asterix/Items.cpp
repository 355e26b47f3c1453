#include "decoder/schema/asterix/Items.h"

#include "decoder/schema/Reporter.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace unspool::asterix {
namespace {

/// A data block has at most 65,535 bytes.
constexpr i64 kMostBits = i64{8} * 0xFFFF;
constexpr std::size_t kLongestName = 64;

std::string descriptionOf(const Json& item)
{
    QString words = QString::fromStdString(item.at("title").text());
    const Json* documentation = item.find("documentation");
    for (const char* part : {"definition", "description"}) {
        if (const Json* text = documentation != nullptr ? documentation->find(part) : nullptr)
            words += (words.isEmpty() ? "" : words.endsWith(u'.') ? " " : ". ") + QString::fromStdString(text->text());
        words = words.simplified();
    }
    return words.toStdString();
}

Tag hiddenNumber(const std::string& name, i64 bits, Location where)
{
    return Tag("element", where, name).set("type", 'u' + std::to_string(bits)).set("hidden", true);
}

/// The place of an item once it stands inside the inline member `wrapper`.
Place wrapped(Place place, const std::string& wrapper)
{
    place.access.insert(place.access.size() - place.name.size() - 1, wrapper + '.');
    return place;
}

} // namespace

std::span<const Json> slotsOf(const Json& list)
{
    if (list.items().size() > kMostSlots)
        list.refuse(Message(UNSPOOL_TEXT("Asterix", "This list is limited to %1 entries."), kMostSlots));
    return list.items();
}

Items::Items(const Json* expansion, Declarations& declarations, Reporter& reporter)
    : m_expansion(expansion), m_declarations(declarations), m_reporter(reporter)
{
}

Members Items::optionalItem(const Json& item, const Place& outer, Names& names)
{
    const std::size_t known = m_order.size();
    try {
        return this->item(item, outer, names);
    } catch (const Refusal& refusal) {
        for (; m_order.size() > known; m_order.pop_back())
            m_numbers.erase(m_order.back());
        const Json* name = item.find("name");
        m_reporter.warning(refusal.location,
                           Message(UNSPOOL_TEXT("Asterix", "%1 Blocks with the item %2 are marked, and end there."),
                                   refusal.message, outer.path + (name ? name->string.substr(0, kLongestName) : "")));
        return {};
    }
}

Members Items::item(const Json& json, const Place& outer, Names& names)
{
    const std::string& spelling = json.at("name").text();
    if (spelling.size() > kLongestName)
        json.at("name").refuse(Message(UNSPOOL_TEXT("Asterix", "A name is limited to %1 bytes."), kLongestName));
    const std::string name = names.add(spelling[0] >= '0' && spelling[0] <= '9' ? 'I' + spelling : spelling);
    const Place place{outer.typeName + '_' + spelling,
                      outer.path + spelling + '/',
                      outer.access + name + '.',
                      name,
                      descriptionOf(json),
                      json.at("name").location};
    return rule(json.at("rule"), place, names,
                [this](const Json& choice, const Place& at, Names& scope) { return variation(choice, at, scope); });
}

Selector Items::selector(const Json& path, const Place& user) const
{
    std::string key;
    for (const Json& step : path.items())
        key += step.text() + '/';
    const auto found = m_numbers.find(key);
    if (found == m_numbers.end())
        path.refuse(Message(UNSPOOL_TEXT("Asterix", "This path leads to no number that is read earlier.")));
    // The structures around both are unfinished, and so are left out of the name.
    const std::string& access = found->second.expression;
    const auto same = std::mismatch(access.begin(), access.end() - 1, user.access.begin(), user.access.end()).first;
    const std::size_t start = std::string_view(access.begin(), same).rfind('.') + 1;
    return {access.substr(start, access.size() - 1 - start), found->second.bits};
}

Members Items::rule(const Json& json, const Place& place, Names& names, const Translate& translate)
{
    const Json& contents = json.contents();
    if (json.tag() == "ContextFree")
        return translate(contents, place, names);
    if (json.tag() != "Dependent")
        json.refuseTag();

    // The selectors' bits, side by side, are one key.
    std::vector<i64> widths;
    std::string key;
    std::string presence;
    i64 bits = 0;
    contents.at("path").item(0);
    for (const Json& path : contents.at("path").items()) {
        const Selector part = selector(path, place);
        if ((bits += part.bits) > 52)
            path.refuse(Message(UNSPOOL_TEXT("Asterix", "An item can depend on at most 52 bits.")));
        widths.push_back(part.bits);
        key = key.empty() ? part.expression
                          : '(' + key + " << " + std::to_string(part.bits) + " | " + part.expression + ')';
        presence += (presence.empty() ? "present(" : " and present(") + part.expression + ')';
    }
    const std::string name = names.add(place.name + "_variant");
    Tag choice("switch", place.where, name);
    choice.set("on", presence + " ? " + key + " : -1").set("inline", true).set("kind", false);
    const auto typeOf = [&](const Json& variant, const std::string& suffix) {
        Place inner = wrapped(place, name);
        inner.typeName += suffix;
        Names innerNames;
        innerNames.add(place.name);
        return declare(inner, translate(variant, inner, innerNames));
    };
    for (const Json& each : contents.at("cases").items()) {
        i64 value = 0;
        std::string suffix;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const i64 part = each.item(0).item(i).integer(0, (i64{1} << widths[i]) - 1);
            value = value << widths[i] | part;
            suffix += '_' + std::to_string(part);
        }
        choice.add(Tag("case", each.location).set("value", value).set("type", typeOf(each.item(1), suffix)));
    }
    choice.add(Tag("default", place.where).set("type", typeOf(contents.at("default"), "_other")));
    return {std::move(choice)};
}

Members Items::variation(const Json& json, const Place& place, Names& names)
{
    const std::string& tag = json.tag();
    if (tag == "Element")
        return element(json.contents(), place, names);
    if (tag == "Repetitive")
        return repetitive(json.contents(), place, names);
    if (tag == "Explicit") {
        const Json* type = json.find("contents");
        // An expansion cannot hold itself.
        const bool isExpansion = type != nullptr && type->tag() == "ReservedExpansion";
        return explicitItem(isExpansion ? std::exchange(m_expansion, nullptr) : nullptr, place, names);
    }
    Names inner;
    if (tag == "Group")
        return {structure(place, group(json.contents().items(), place, inner))};
    if (tag == "Extended")
        return {structure(place, extended(json.contents(), place))};
    if (tag == "Compound")
        return {structure(place, compound(json.contents(), 0, place))};
    json.refuseTag();
}

Members Items::element(const Json& json, const Place& place, Names& names)
{
    const i64 bits = json.at("bitSize").integer(1, kMostBits);
    return rule(json.at("rule"), place, names, [&](const Json& content, const Place& at, Names& /*names*/) {
        Tag tag("element", at.where, at.name);
        setContent(tag, content, bits, at.typeName, m_declarations);
        if (tag.attribute("type")->starts_with('u') && m_numbers.emplace(at.path, Selector{at.access, bits}).second)
            m_order.push_back(at.path);
        return Members{std::move(tag.set("description", at.description))};
    });
}

Members Items::group(std::span<const Json> items, const Place& place, Names& names)
{
    Members members;
    for (const Json& each : items) {
        if (each.tag() == "Spare") {
            members.push_back(Tag("pad", each.location).set("bits", each.contents().integer(1, kMostBits)));
        } else if (each.tag() == "Item") {
            for (Tag& member : item(each.contents(), place, names))
                members.push_back(std::move(member));
        } else {
            each.refuseTag();
        }
    }
    return members;
}

/// A null among the items is an FX bit, which ends an extent and announces the next.
Members Items::extended(const Json& json, const Place& place)
{
    Members members;
    Names names;
    std::string announcer;
    std::span<const Json> rest = slotsOf(json);
    for (u32 number = 1; !rest.empty(); ++number) {
        const auto fx = std::find_if(rest.begin(), rest.end(), [](const Json& each) { return each.isNull(); });
        Place extent = place;
        if (number > 1) {
            extent.name = names.add("extent" + std::to_string(number));
            extent.access += extent.name + '.';
            extent.description.clear();
        }
        Members parts = group({rest.begin(), fx}, extent, names);
        const std::string fxName = names.add("fx" + std::to_string(number));
        if (fx != rest.end()) {
            parts.push_back(hiddenNumber(fxName, 1, fx->location));
            if (fx + 1 == rest.end())
                parts.back().set("const", 0);
        }
        if (number == 1) {
            members = std::move(parts);
            announcer = fxName;
        } else {
            extent.typeName += '_' + extent.name;
            members.push_back(structure(extent, std::move(parts)).set("if", announcer).set("inline", true));
            announcer = extent.name + '.' + fxName;
        }
        rest = {fx == rest.end() ? fx : fx + 1, rest.end()};
    }
    return members;
}

Members Items::repetitive(const Json& json, const Place& place, Names& names)
{
    const Json& type = json.at("type");
    const Json& repeated = json.at("variation");
    const bool isGroup = repeated.tag() == "Group";
    Names inner;
    if (!isGroup)
        inner.add(place.name);
    Members parts = isGroup ? group(repeated.contents().items(), place, inner) : variation(repeated, place, inner);
    const bool isOneValue = !isGroup && parts.size() == 1 && parts[0].tag == "element" && !parts[0].attribute("until");

    if (type.tag() == "RepetitiveFx") {
        const std::string fx = inner.add("fx");
        parts.push_back(hiddenNumber(fx, 1, type.location));
        Tag list = structure(place, std::move(parts)).set("until", "not " + place.name + '.' + fx);
        if (isOneValue)
            list.set("bare", true);
        return {std::move(list)};
    }
    if (type.tag() != "RepetitiveRegular")
        type.refuseTag();
    const std::string count = names.add(place.name + "_count");
    Tag list = isOneValue ? std::move(parts[0]) : structure(place, std::move(parts));
    return {hiddenNumber(count, 8 * type.contents().at("byteSize").integer(1, 4), type.location),
            std::move(list.set("count", count))};
}

Members Items::explicitItem(const Json* expansion, const Place& place, Names& names)
{
    Tag content = Tag("element", place.where, place.name).set("type", "bytes").set("description", place.description);
    if (expansion != nullptr) {
        Place field = place;
        field.path.clear();
        const Json* octets = expansion->find("fspecByteSize");
        const Json& items = expansion->at("items");
        const i64 needed = std::max<i64>((std::ssize(slotsOf(items)) + 7) / 8, 1);
        content = structure(field, compound(items, octets ? static_cast<u32>(octets->integer(needed, 32)) : 0, field));
    }
    const std::string length = names.add(place.name + "_length");
    return {hiddenNumber(length, 8, place.where), std::move(content.set("size", length + " - 1"))};
}

Members Items::compound(const Json& items, std::size_t fixedOctets, const Place& place)
{
    Names names;
    std::vector<Members> entries;
    for (const Json& each : slotsOf(items))
        entries.push_back(each.isNull() ? Members{} : optionalItem(each, place, names));
    const FieldSpecification specification(entries.size(), fixedOctets, place.where, names);
    Members members = specification.octets();
    specification.addItems(members, entries, 0, true);
    return members;
}

std::string Items::declare(const Place& place, Members members)
{
    std::string name = m_declarations.structureNames.add(place.typeName);
    Tag& declared = m_declarations.structures.emplace_back("structure", place.where, name);
    for (Tag& member : members)
        declared.add(std::move(member));
    return name;
}

Tag Items::structure(const Place& place, Members members)
{
    return Tag("element", place.where, place.name)
        .set("type", declare(place, std::move(members)))
        .set("description", place.description);
}

} // namespace unspool::asterix
