#include "decoder/schema/xtce/Meanings.h"

#include "decoder/schema/xtce/Calibration.h"

namespace unspool::xtce {
namespace {

using Level = ExpectedRange::Level;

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

ExpectedRange rangeOf(const Element& element, Level level)
{
    ExpectedRange range{level, realAttribute(element, "minInclusive", -HUGE_VAL),
                        realAttribute(element, "maxInclusive", HUGE_VAL)};
    if (element.attribute("minExclusive"))
        range.low = std::nextafter(realAttribute(element, "minExclusive", 0), HUGE_VAL);
    if (element.attribute("maxExclusive"))
        range.high = std::nextafter(realAttribute(element, "maxExclusive", 0), -HUGE_VAL);
    return range;
}

void addRanges(const DataType& type, std::vector<ExpectedRange>& ranges)
{
    if (const Element* valid = type.definition.child("ValidRange")) {
        // Each version of XTCE keeps this flag in another place.
        constexpr std::string_view kFlag = "validRangeAppliesToCalibrated";
        const bool calibrated =
            valid->flag(kFlag, valid->flag("rangeAppliesToCalibrated", type.definition.own().flag(kFlag, true)));
        ranges.emplace_back(rangeOf(*valid, Level::Valid)).ofRawValue = !calibrated;
    }
    const Element* alarm = type.definition.child("DefaultAlarm");
    const Element* levels = alarm != nullptr ? alarm->child("StaticAlarmRanges") : nullptr;
    if (levels == nullptr)
        return;
    constexpr std::pair<std::string_view, Level> kLevels[] = {{"WatchRange", Level::Watch},
                                                              {"WarningRange", Level::Warning},
                                                              {"DistressRange", Level::Distress},
                                                              {"CriticalRange", Level::Critical},
                                                              {"SevereRange", Level::Severe}};
    const bool inside = levels->attribute("rangeForm") == "inside" || levels->attribute("alarmForm") == "inside";
    for (const auto& [tag, level] : kLevels) {
        if (const Element* range = levels->child(tag))
            ranges.emplace_back(rangeOf(*range, level)).inverted = inside;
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
void findEpoch(Lowering& lowering, const DataType& type, Meaning& meaning)
{
    const Lowering::Nesting nesting(lowering, type.definition.own());
    const Element* reference = type.definition.child("ReferenceTime");
    if (reference == nullptr)
        return;
    if (const Element* origin = reference->child("OffsetFrom"))
        findEpoch(lowering, *lowering.parameterNamed(*origin).type, meaning);
    else if (const Element* epoch = reference->child("Epoch"))
        meaning.epoch = epochIn(*epoch);
}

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

} // namespace

u32 enumerationOf(Lowering& lowering, DataType& type)
{
    if (type.enumeration != kNone)
        return type.enumeration;
    Enum enumeration{std::string(type.definition.own().name()), {}};
    if (const Element* list = type.definition.child("EnumerationList")) {
        for (const Element& item : list->children) {
            optionally(lowering, UNSPOOL_TEXT("Xtce", "%1 This label is left out."), [&] {
                const std::string_view value = item.requiredAttribute("value");
                const ValueRange values{integerIn(item, value),
                                        integerIn(item, item.attribute("maxValue").value_or(value))};
                enumeration.items.push_back({values, std::string(item.requiredAttribute("label"))});
            });
        }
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
                   [&] { findEpoch(lowering, type, meaning); });
    meaning.calibration = calibrationOf(lowering, {&parameter, {Op::Self}});
    meaning.unit = !type.isTime() ? unitOf(type) : meaning.epoch ? "" : "s";
    optionally(lowering, UNSPOOL_TEXT("Xtce", "%1 Values are not checked against this range."),
               [&] { addRanges(type, meaning.ranges); });

    if (!meaning.isSpelt && meaning.enumeration == kNone && !meaning.truthWords && !meaning.calibration &&
        meaning.unit.empty() && meaning.ranges.empty())
        return nullptr;
    auto shared = std::make_shared<const Meaning>(std::move(meaning));
    if (lowering.references == references)
        type.meaning = shared;
    return shared;
}

} // namespace unspool::xtce
