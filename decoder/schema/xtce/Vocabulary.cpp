#include "decoder/schema/xtce/Vocabulary.h"

#include <algorithm>
#include <array>

namespace unspool::xtce {
namespace {

/// Each text is a list of words. A tag `A/B` is a B in an A. A child `A|B` is one of those, and `A*` may repeat.
struct Row {
    std::string_view tags;
    std::string_view attributes;
    std::array<std::string_view, 4> children;
    std::string_view items = {};
};

constexpr std::string_view kAmount = "FixedValue|DynamicValue|DiscreteLookupList";
constexpr std::string_view kCalibrators = "DefaultCalibrator ContextCalibratorList";
constexpr std::string_view kAnyEncoding = "ByteOrderList ErrorDetectCorrect FromBinaryTransformAlgorithm "
                                          "ToBinaryTransformAlgorithm";
constexpr std::string_view kEncodings =
    "IntegerDataEncoding|FloatDataEncoding|StringDataEncoding|BinaryDataEncoding|Encoding";
constexpr std::string_view kDisplay = "UnitSet ToString ValidRange DefaultAlarm ContextAlarmList* "
                                      "BinaryContextAlarmList* SizeRangeInCharacters";
constexpr std::string_view kCriteria =
    "Comparison* ComparisonList* BooleanExpression* Condition* ANDedConditions* ORedConditions*";
constexpr std::string_view kAnyEntry = "LocationInContainerInBits RepeatEntry IncludeCondition TimeAssociation";

// Whatever the reader learns to read must be added here, or it is reported as ignored.
constexpr Row kRows[] = {
    {"IntegerDataEncoding FloatDataEncoding",
     "sizeInBits encoding byteOrder bitOrder changeThreshold",
     {kCalibrators, kAnyEncoding}},
    {"StringDataEncoding", "encoding byteOrder bitOrder", {"SizeInBits|Variable", kCalibrators, kAnyEncoding}},
    {"BinaryDataEncoding", "byteOrder bitOrder", {"SizeInBits|Variable", kCalibrators, kAnyEncoding}},
    {"ByteOrderList", "", {"Byte*"}, "Byte"},
    {"Byte", "byteSignificance", {}},
    {"SizeInBits Variable",
     "maxSizeInBits",
     {"Fixed|FixedValue|DynamicValue|DiscreteLookupList TerminationChar LeadingSize"}},
    {"LeadingSize", "sizeInBitsOfSizeTag", {}},
    {"ErrorDetectCorrect", "", {"CRC* Checksum* XOR* Parity*"}},
    {"CRC",
     "width reflectData reflectRemainder direction bitsFromReference reference parameterRef",
     {"Polynomial InitRemainder FinalXOR"}},
    {"Checksum", "hashSizeInBits bitsFromReference reference parameterRef", {"InputAlgorithm"}},
    {"XOR", "bitsFromReference reference parameterRef", {}},
    {"Parity", "type bitsFromReference reference parameterRef", {}},

    {"DefaultCalibrator Calibrator", "", {"PolynomialCalibrator|SplineCalibrator|MathOperationCalibrator"}},
    {"ContextCalibratorList", "", {"ContextCalibrator*"}, "ContextCalibrator"},
    {"ContextCalibrator", "", {"ContextMatch Calibrator"}},
    {"PolynomialCalibrator", "", {"Term*"}},
    {"Term", "coefficient exponent", {}},
    {"SplineCalibrator", "order extrapolate", {"SplinePoint*"}},
    {"SplinePoint", "raw calibrated order", {}},
    {"MathOperationCalibrator", "", {"ThisParameterOperand* ValueOperand* ParameterInstanceRefOperand* Operator*"}},

    {"IntegerParameterType FloatParameterType StringParameterType BinaryParameterType",
     "baseType initialValue signed sizeInBits validRangeAppliesToCalibrated restrictionPattern characterWidth",
     {kEncodings, kDisplay}},
    {"EnumeratedParameterType", "baseType initialValue signed sizeInBits", {kEncodings, kDisplay, "EnumerationList"}},
    {"BooleanParameterType",
     "baseType initialValue signed sizeInBits zeroStringValue oneStringValue",
     {kEncodings, kDisplay}},
    {"AbsoluteTimeParameterType RelativeTimeParameterType",
     "baseType initialValue",
     {kEncodings, kDisplay, "ReferenceTime"}},
    {"AggregateParameterType", "baseType initialValue", {"MemberList UnitSet"}},
    {"ArrayParameterType",
     "baseType initialValue arrayTypeRef numberOfDimensions",
     {"DimensionList UnitSet AncillaryDataSet"}},
    {"AbsoluteTimeParameterType/Encoding RelativeTimeParameterType/Encoding", "units scale offset", {kEncodings}},
    {"Encoding", "", {kEncodings}},
    {"ReferenceTime", "", {"Epoch|OffsetFrom"}},
    {"Epoch", "timeOfDay", {}},
    {"EnumerationList", "", {"Enumeration*"}, "Enumeration"},
    {"Enumeration", "value maxValue label", {}},
    {"MemberList", "", {"Member*"}, "Member"},
    {"Member", "typeRef initialValue", {"ParameterProperties"}},
    {"DimensionList", "", {"Dimension* Size*"}, "Dimension"},
    {"Dimension", "", {"StartingIndex EndingIndex"}},
    {"UnitSet", "", {"Unit*"}, "Unit"},
    {"Unit", "power factor form description", {}},
    {"ValidRange",
     "minInclusive maxInclusive minExclusive maxExclusive validRangeAppliesToCalibrated rangeAppliesToCalibrated",
     {}},
    {"Parameter", "parameterTypeRef initialValue parameterRef", {"ParameterProperties AliasSet"}},

    {"SequenceContainer",
     "abstract idlePattern",
     {"EntryList BaseContainer BinaryEncoding DefaultRateInStream RateInStreamSet"}},
    {"BaseContainer", "containerRef", {"RestrictionCriteria"}},
    {"BinaryEncoding", "", {"SizeInBits ErrorDetectCorrect FromBinaryTransformAlgorithm ToBinaryTransformAlgorithm"}},
    {"EntryList", "", {"ParameterRefEntry* ArrayParameterRefEntry* ContainerRefEntry* IndirectParameterRefEntry*"}},
    {"ParameterRefEntry ArrayParameterRefEntry",
     "parameterRef lastEntryForThisArrayInstance",
     {kAnyEntry, "DimensionList"}},
    {"ContainerRefEntry", "containerRef", {kAnyEntry}},
    {"IndirectParameterRefEntry", "aliasNameSpace", {kAnyEntry, "ParameterInstance"}},
    {"LocationInContainerInBits", "referenceLocation", {kAmount}},
    {"RepeatEntry", "", {"Count Offset"}},

    {"Count Offset Size StartingIndex EndingIndex Fixed BinaryEncoding/SizeInBits", "", {kAmount}},
    {"DynamicValue", "", {"ParameterInstanceRef LinearAdjustment"}},
    {"LinearAdjustment", "slope intercept", {}},
    {"DiscreteLookupList", "defaultValue", {"DiscreteLookup*"}, "DiscreteLookup"},
    {"RestrictionCriteria IncludeCondition ContextMatch ComparisonList BooleanExpression ANDedConditions "
     "ORedConditions",
     "",
     {kCriteria}},
    {"Comparison", "parameterRef value comparisonOperator useCalibratedValue instance", {}},
    {"DiscreteLookup", "value", {kCriteria}},
    {"Condition", "", {"ParameterInstanceRef* ComparisonOperator Value"}},
    {"ParameterInstanceRef ParameterInstanceRefOperand ParameterInstance OffsetFrom",
     "parameterRef useCalibratedValue instance",
     {}},
    {"FixedValue TerminationChar Value ComparisonOperator ValueOperand ThisParameterOperand Operator", "", {}},

    // A definition that is lost among types or parameters is missed by whatever names it. A container is not.
    {"SpaceSystem",
     "operationalStatus systemType assetType",
     {"TelemetryMetaData* CommandMetaData* ServiceSet* SpaceSystem*"}},
    {"TelemetryMetaData", "", {"ParameterTypeSet* ParameterSet* ContainerSet* MessageSet* StreamSet*"}},
    {"ContainerSet", "", {"SequenceContainer*"}},
};

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(text.size(), words.back().size() + 1));
    }
    return words;
}

const Vocabulary* find(const std::vector<Vocabulary>& all, std::string_view parent, std::string_view tag)
{
    const Vocabulary* plain = nullptr;
    for (const Vocabulary& candidate : all) {
        const std::string_view name = candidate.tag;
        if (name == tag)
            plain = &candidate;
        else if (name.size() == parent.size() + 1 + tag.size() && name[parent.size()] == '/' &&
                 name.starts_with(parent) && name.ends_with(tag))
            return &candidate;
    }
    return plain;
}

void addChildren(const std::vector<Vocabulary>& all, std::string_view words, Vocabulary& parent)
{
    for (std::string_view word : split(words, ' ')) {
        const bool repeats = word.ends_with('*');
        word.remove_suffix(repeats ? 1 : 0);
        const std::size_t slot = parent.children.size();
        for (const std::string_view tag : split(word, '|'))
            parent.children.push_back({tag, find(all, parent.tag, tag), slot, repeats});
    }
}

std::vector<Vocabulary> readRows()
{
    std::vector<Vocabulary> all;
    std::vector<const Row*> rows;
    for (const Row& row : kRows) {
        for (const std::string_view tag : split(row.tags, ' ')) {
            Vocabulary& vocabulary = all.emplace_back();
            vocabulary.tag = tag;
            vocabulary.attributes = split(row.attributes, ' ');
            vocabulary.attributes.insert(vocabulary.attributes.end(), {"name", "shortDescription"});
            rows.push_back(&row);
        }
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (const std::string_view words : rows[i]->children)
            addChildren(all, words, all[i]);
        addChildren(all, "LongDescription*", all[i]);
        all[i].items = find(all, {}, rows[i]->items);
    }
    return all;
}

} // namespace

const std::vector<Vocabulary>& vocabularies()
{
    static const std::vector<Vocabulary> all = readRows();
    return all;
}

const Vocabulary* vocabularyOf(std::string_view tag)
{
    return find(vocabularies(), {}, tag);
}

} // namespace unspool::xtce
