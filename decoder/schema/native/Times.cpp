#include "decoder/schema/native/Times.h"

#include "decoder/expression/TimeExpression.h"

namespace unspool {
namespace {

std::optional<Epoch> epochIn(const Attributes& attributes)
{
    const std::optional<Epoch> epoch = parseEpoch(attributes.text("epoch"));
    if (!epoch && attributes.has("epoch"))
        attributes.error("epoch", whyNoEpoch(abridged(attributes.text("epoch"))));
    return epoch;
}

void require(const Attributes& attributes, std::string_view name, std::string_view needed)
{
    if (attributes.has(name) && attributes.text(needed).empty())
        attributes.error(name, Message(UNSPOOL_TEXT("Schema", "'%1' needs '%2' beside it."), name, needed));
}

Expression scaledSelf(NumberType type, u32 bits, double scale)
{
    Expression self = Expression::unary(Op::ToReal, {Op::Self}, realSource(type, bits));
    return Expression::binary(Op::RealAdd,
                              Expression::binary(Op::RealMultiply, std::move(self), Expression::real(scale)),
                              Expression::real(0));
}

} // namespace

void readPacketTime(const Attributes& attributes, Schema& schema)
{
    require(attributes, "epoch", "time");
    require(attributes, "wrap", "time");
    epochIn(attributes);
    schema.time = {attributes.text("time"), attributes.text("epoch"), attributes.text("wrap")};
    schema.timeLocation = attributes.location("time");
    if (attributes.has("time") && schema.time.term.empty())
        attributes.error("time", Message(UNSPOOL_TEXT("Expression", "A value is missing at the end.")));
}

void readEpoch(const Attributes& attributes, NumberType type, u32 bits, Meaning& meaning)
{
    meaning.epoch = epochIn(attributes);
    meaning.keepsNanoseconds = meaning.epoch.has_value();
    if (meaning.epoch && !meaning.calibration)
        meaning.calibration = scaledSelf(type, bits, 1);
}

void readTimeElement(const Attributes& attributes, Member& member)
{
    require(attributes, "type", "value");
    require(attributes, "type", "epoch");
    member.format.type = NumberType::Signed;
    member.bits = Formula{Expression::constant(64), "64", attributes.location("type")};
    const std::string text = attributes.text("value");
    ParsedExpression parsed = parseTimeExpression(text);
    if (!parsed.expression && !text.empty())
        attributes.error("value", parsed.error);
    member.value = Formula{std::move(parsed.expression).value_or(Expression()), text, attributes.location("value")};
    Meaning meaning;
    meaning.missing = {{kTooFarFromEpoch, kTooFarFromEpoch}};
    meaning.calibration = scaledSelf(NumberType::Signed, 64, 1e-9);
    readEpoch(attributes, NumberType::Signed, 64, meaning);
    member.meaning = std::make_shared<const Meaning>(std::move(meaning));
}

} // namespace unspool
