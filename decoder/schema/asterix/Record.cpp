#include "decoder/schema/asterix/Record.h"

#include <algorithm>
#include <set>

namespace unspool::asterix {
namespace {

class RecordTranslator {
public:
    RecordTranslator(const Json& category, const Place& record, Items& items) : m_record(record), m_items(items)
    {
        for (const Json& item : category.at("catalogue").items()) {
            if (const Json* name = item.find("name"))
                m_catalogue.emplace(name->string, &item);
        }
    }

    Members withProfile(const Json& profile)
    {
        const std::vector<Members> entries = slotsFor(profile, m_record);
        const FieldSpecification specification(entries.size(), 0, profile.location, m_names);
        Members members = specification.octets();
        specification.addItems(members, entries, 0, true);
        return members;
    }

    /// The profiles must agree as far as the item that picks one of them.
    Members withProfiles(const Json& uaps)
    {
        const Json& selector = uaps.at("selector");
        const std::string& decider = selector.at("item").item(0).text();
        const Json& profiles = uaps.at("cases");
        const std::span<const Json> first = profiles.item(0).item(1).items();
        const auto isDecider = [&](const Json& slot) { return nameIn(slot) == decider; };
        const auto shared =
            static_cast<std::size_t>(std::find_if(first.begin(), first.end(), isDecider) - first.begin()) + 1;
        std::size_t most = 0;
        for (const Json& profile : slotsOf(profiles)) {
            const std::span<const Json> entries = slotsOf(profile.item(1));
            const auto isSame = [](const Json& a, const Json& b) {
                return a.tag() == b.tag() && nameIn(a) == nameIn(b);
            };
            if (shared > std::min(entries.size(), first.size()) ||
                !std::equal(entries.data(), entries.data() + shared, first.data(), isSame)) {
                profile.refuse(Message(UNSPOOL_TEXT("Asterix", "The profiles must be the same up to the item that "
                                                               "picks one of them.")));
            }
            most = std::max(most, entries.size());
        }

        const FieldSpecification specification(most, 0, uaps.location, m_names);
        Members members = specification.octets();
        std::map<std::string, std::string> types;
        for (const Json& profile : profiles.items()) {
            Place place = m_record;
            place.typeName += '_' + profile.item(0).text();
            const std::vector<Members> entries = slotsFor(profile.item(1), place);
            if (types.empty())
                specification.addItems(members, std::span(entries).first(shared), 0, false);
            Members own;
            specification.addItems(own, entries, shared, true);
            types[profile.item(0).text()] = m_items.declare(place, std::move(own));
        }

        const std::string number = m_items.selector(selector.at("item"), m_record).expression;
        Tag choice("switch", selector.location, m_names.add("profile"));
        choice.set("on", "present(" + number + ") ? " + number + " : -1").set("inline", true).set("kind", false);
        std::map<std::string, std::string> values;
        selector.at("cases").item(0);
        for (const Json& each : selector.at("cases").items()) {
            if (!types.contains(each.item(1).text()))
                each.item(1).refuse(Message(UNSPOOL_TEXT("Asterix", "There is no profile of this name.")));
            std::string& list = values[types[each.item(1).text()]];
            list += (list.empty() ? "" : ", ") + std::to_string(each.item(0).integer(0, 0xFFFF'FFFF));
        }
        for (const auto& [type, list] : values)
            choice.add(Tag("case", selector.location).set("value", list).set("type", type));
        members.push_back(std::move(choice));
        return members;
    }

private:
    static std::string nameIn(const Json& slot) { return slot.tag() == "UapItem" ? slot.contents().text() : ""; }

    std::vector<Members> slotsFor(const Json& profile, const Place& place)
    {
        std::vector<Members> entries;
        std::optional<std::size_t> randomFields;
        std::set<std::string> seen;
        for (const Json& slot : slotsOf(profile)) {
            if (slot.tag() != "UapItemSpare" && !seen.insert(nameIn(slot)).second)
                slot.refuse(Message(UNSPOOL_TEXT("Asterix", "The profile has this item already.")));
            if (slot.tag() == "UapItemRFS")
                randomFields = entries.size();
            else if (slot.tag() != "UapItem" && slot.tag() != "UapItemSpare")
                slot.refuseTag();
            entries.push_back(slot.tag() == "UapItem" ? itemNamed(slot.contents()) : Members{});
        }
        if (randomFields)
            entries[*randomFields] = randomFieldsOf(entries, place, profile.item(*randomFields).location);
        return entries;
    }

    const Members& itemNamed(const Json& name)
    {
        const auto item = m_catalogue.find(name.text());
        if (item == m_catalogue.end())
            name.refuse(Message(UNSPOOL_TEXT("Asterix", "The catalogue has no item of this name.")));
        const auto [entry, isNew] = m_translated.try_emplace(item->second);
        if (isNew)
            entry->second = m_items.optionalItem(*item->second, m_record, m_names);
        return entry->second;
    }

    /// Random Field Sequencing: a count, and then so many items, each after its field reference number.
    Members randomFieldsOf(const std::vector<Members>& entries, const Place& profile, Location where)
    {
        const std::string number = Names(m_names).add("FRN");
        Members field{Tag("element", where, number).set("type", "u8")};
        std::string valid = number + " >= 1 and " + number + " <= " + std::to_string(entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (entries[i].empty())
                valid += " and " + number + " != " + std::to_string(i + 1);
            for (Tag member : entries[i])
                field.push_back(std::move(member.set("if", number + " == " + std::to_string(i + 1))));
        }
        field[0].set("valid", valid);
        const Place place{.typeName = profile.typeName + "_RFS",
                          .name = Names(m_names).add("RFS"),
                          .description = "Random Field Sequencing",
                          .where = where};
        const std::string count = m_names.add("RFS_count");
        return {Tag("element", where, count).set("type", "u8").set("hidden", true),
                m_items.structure(place, std::move(field)).set("count", count)};
    }

    const Place& m_record;
    Items& m_items;
    Names m_names;
    std::map<std::string, const Json*> m_catalogue;
    std::map<const Json*, Members> m_translated;
};

} // namespace

Members recordOf(const Json& category, const Place& record, Items& items)
{
    RecordTranslator translator(category, record, items);
    const Json& uap = category.at("uap");
    if (uap.tag() == "Uap")
        return translator.withProfile(uap.contents());
    if (uap.tag() == "Uaps")
        return translator.withProfiles(uap.contents());
    uap.refuseTag();
}

} // namespace unspool::asterix
