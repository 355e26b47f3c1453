#include "decoder/schema/xtce/Meanings.h"

#include "decoder/schema/xtce/Calibration.h"

#include <cmath>

namespace unspool::xtce {
namespace {

using Level = ExpectedRange::Level;

/// Runs a step whose failure leaves every value right.
template <class Step>
void optionally(Lowering& lowering, SourceText consequence, const Step& step)
{
    try {
        step();
    } catch (const Refusal& refusal) {
        lowering.warn(refusal.location, Message(consequence, refusal.message));
    }
}

std::string unitOf(const DataType& type)
{
    std::string text;
    const Element* set = type.definition.child("UnitSet");
    if (set == nullptr)
        return text;
    for (const Element& unit : set->children) {
        if (unit.text.empty() || unit.attribute("form").value_or("calibrated") != "calibrated")
            continue;
        text.append(text.empty() ? "" : " ");
        if (const std::string_view factor = unit.attribute("factor").value_or("1"); parseNumber(factor) != 1)
            text.append(factor).append(" ");
        text += unit.text;
        if (const std::string_view power = unit.attribute("power").value_or("1"); parseNumber(power) != 1)
            text.append("^").append(power);
    }
    return text;
}

/// `scale` turns the limits into the unit of the values.
ExpectedRange rangeOf(const Element& element, Level level, long double scale)
{
    const auto limit = [&](std::string_view inclusive, std::string_view exclusive, Exact none) {
        const std::optional<std::string_view> text =
            element.attribute(element.attribute(exclusive) ? exclusive : inclusive);
        if (!text)
            return none;
        const Exact number =
            scale == 1 ? numberIn(element, *text) : static_cast<double>(numberIn(element, *text) * scale);
        return element.attribute(exclusive) ? std::nextafter(number, -none) : number;
    };
    const ExpectedRange range{level, limit("minInclusive", "minExclusive", -HUGE_VALL),
                              limit("maxInclusive", "maxExclusive", HUGE_VALL)};
    if (range.low > range.high)
        throw Refusal(element, Message(UNSPOOL_TEXT("Xtce", "No value lies between the limits of <%1>."), element.tag));
    return range;
}

void addRanges(Lowering& lowering, const DataType& type, std::vector<ExpectedRange>& ranges)
{
    const auto add = [&](const auto& step) {
        optionally(lowering, UNSPOOL_TEXT("Xtce", "%1 Values are not checked against this range."), step);
    };
    if (const Element* valid = type.definition.child("ValidRange")) {
        // Each version of XTCE keeps this flag in another place.
        constexpr std::string_view kFlag = "validRangeAppliesToCalibrated";
        const bool calibrated =
            valid->flag(kFlag, valid->flag("rangeAppliesToCalibrated", type.definition.own().flag(kFlag, true)));
        add([&] { ranges.emplace_back(rangeOf(*valid, Level::Valid, 1)).ofRawValue = !calibrated; });
    }
    const Element* alarm = type.definition.child("DefaultAlarm");
    const Element* levels = alarm != nullptr ? alarm->child("StaticAlarmRanges") : nullptr;
    if (levels == nullptr || alarm->flag("disabled", false))
        return;
    constexpr std::pair<std::string_view, Level> kLevels[] = {{"WatchRange", Level::Watch},
                                                              {"WarningRange", Level::Warning},
                                                              {"DistressRange", Level::Distress},
                                                              {"CriticalRange", Level::Critical},
                                                              {"SevereRange", Level::Severe}};
    const bool inside = levels->attribute("rangeForm") == "inside" || levels->attribute("alarmForm") == "inside";
    for (const auto& level : kLevels) {
        if (const Element* range = levels->child(level.first))
            add([&] {
                ranges.emplace_back(rangeOf(*range, level.second, secondsIn(*levels, "timeUnits"))).inverted = inside;
            });
    }
}

Epoch epochIn(const Element& epoch)
{
    if (const std::optional<Epoch> named = epochNamed(keyword(epoch.text)))
        return *named;
    const std::optional<std::string_view> time = epoch.attribute("timeOfDay");
    return {dateIn(epoch, time ? epoch.text + 'T' + std::string(*time) : epoch.text)};
}

/// A time that is an offset from another has that one's epoch.
std::optional<Epoch> epochOf(Lowering& lowering, const DataType& type)
{
    const std::vector<const Element*> origins = originsOf(lowering, type);
    const DataType& first = origins.empty() ? type : *lowering.parameterNamed(*origins.back()).type;
    const Element* reference = first.definition.child("ReferenceTime");
    const Element* epoch = reference != nullptr ? reference->child("Epoch") : nullptr;
    return epoch != nullptr ? std::optional(epochIn(*epoch)) : std::nullopt;
}

void addLabel(const Element& item, Enum& enumeration)
{
    const std::string_view first = item.requiredAttribute("value");
    const std::string_view last = item.attribute("maxValue").value_or(first);
    ValueRange values{integerIn(item, first), integerIn(item, last)};
    const std::string label(item.requiredAttribute("label"));
    if (numberIn(item, first) > numberIn(item, last))
        throw Refusal(item, Message(UNSPOOL_TEXT("Xtce", "No value lies between the limits of <%1>."), item.tag));
    // Raw values from 2^63 on are negative, so a range that passes there has two parts.
    if (values.first > values.last) {
        enumeration.items.push_back({{values.first, INT64_MAX}, label});
        values.first = INT64_MIN;
    }
    enumeration.items.push_back({values, label});
}

} // namespace

u32 enumerationOf(Lowering& lowering, DataType& type)
{
    if (type.enumeration != kNone)
        return type.enumeration;
    Enum enumeration{std::string(type.definition.own().name()), {}};
    if (const Element* list = type.definition.child("EnumerationList")) {
        for (const Element& item : list->children)
            optionally(lowering, UNSPOOL_TEXT("Xtce", "%1 This label is left out."),
                       [&] { addLabel(item, enumeration); });
    }
    for (const std::string_view tag : {"DefaultCalibrator", "ContextCalibratorList"}) {
        if (const Element* calibrator = type.encoding.child(tag))
            lowering.warn(
                calibrator->location,
                Message(UNSPOOL_TEXT("Xtce", "An enumeration labels raw values, so <%1> is not applied."), tag));
    }
    type.enumeration = static_cast<u32>(lowering.schema.enums.size());
    lowering.schema.enums.push_back(std::move(enumeration));
    return type.enumeration;
}

std::shared_ptr<const Meaning> meaningOf(Lowering& lowering, const Parameter& parameter)
{
    DataType& type = *parameter.type;
    if (type.meaning)
        return type.meaning;
    const u64 references = lowering.references;
    Meaning meaning;
    meaning.isSpelt = type.spellsNumber;
    if (type.kind == DataType::Kind::Enumerated)
        meaning.enumeration = enumerationOf(lowering, type);
    if (type.kind == DataType::Kind::Boolean)
        meaning.truthWords = type.truthWords();
    if (type.kind == DataType::Kind::AbsoluteTime)
        optionally(lowering, UNSPOOL_TEXT("Xtce", "%1 The time is shown in seconds."),
                   [&] { meaning.epoch = epochOf(lowering, type); });
    meaning.calibration = calibrationOf(lowering, {&parameter, {Op::Self}});
    meaning.unit = !type.isTime() ? unitOf(type) : meaning.epoch ? "" : "s";
    addRanges(lowering, type, meaning.ranges);

    if (!meaning.isSpelt && meaning.enumeration == kNone && !meaning.truthWords && !meaning.calibration &&
        meaning.unit.empty() && meaning.ranges.empty())
        return nullptr;
    auto shared = std::make_shared<const Meaning>(std::move(meaning));
    if (lowering.references == references)
        type.meaning = shared;
    return shared;
}

} // namespace unspool::xtce
