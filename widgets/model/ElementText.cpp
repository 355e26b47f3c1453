#include "widgets/model/ElementText.h"

#include "decoder/base/Plural.h"
#include "decoder/plan/Plan.h"
#include "decoder/values/Conversion.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Presentation.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>

namespace unspool {
namespace {

using Shape = PacketEntry::Shape;

constexpr size_t kShownBytes = 64;
constexpr qsizetype kShownCharacters = 256;
constexpr u32 kShownItems = 12;
constexpr u32 kShownRows = 3;

QString shortened(QString text)
{
    if (text.size() > kShownCharacters)
        text = text.left(kShownCharacters) + u'…';
    constexpr char16_t kControlPictures = 0x2400;
    for (QChar& character : text) {
        if (character.unicode() < ' ')
            character = QChar(kControlPictures + character.unicode());
    }
    return text;
}

QString plainText(const Value& value, bool whole)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return whole ? QString::fromStdString(*text)
                     : shortened(QString::fromStdString(text->substr(0, 4 * (kShownCharacters + 1))));
    if (const auto* bytes = std::get_if<Bytes>(&value)) {
        const size_t count = whole ? bytes->bytes.size() : std::min(bytes->bytes.size(), kShownBytes);
        const QString digits = hexText({reinterpret_cast<const u8*>(bytes->bytes.data()), count});
        return count < bytes->bytes.size() ? digits + " …" : digits;
    }
    return QString::fromStdString(exactText(value));
}

/// Two's complement numbers and floats show their bits. The other signed formats show a sign and a magnitude.
QString encodedText(const PacketEntry& number, u32 width, NumberType type, Encoding encoding)
{
    const bool minus = number.raw < 0 && isSigned(type) && type != NumberType::Signed;
    // A varint or a spelt number has no width to fill.
    const auto bits = static_cast<int>(isCoded(type) ? 0 : width);
    const auto pattern = static_cast<u64>(number.raw);
    const qulonglong digits = minus ? 0 - pattern : pattern & lowMask(isCoded(type) ? 64 : width);
    const QString sign = minus ? "-" : "";
    if (encoding == Encoding::Hex)
        return sign + "0x" + QString::number(digits, 16).toUpper().rightJustified((bits + 3) / 4, '0');
    return sign + "0b" + QString::number(digits, 2).rightJustified(bits, '0');
}

/// As a schema spells them, such as "-10..60.5" or "0..".
QString limitsText(const ExpectedRange& range)
{
    const auto text = [](long double limit) {
        if (std::isinf(limit))
            return QString();
        const bool isWhole = limit == std::trunc(limit) && std::abs(limit) < 0x1p64L;
        return isWhole ? (limit < 0 ? "-" : "") + QString::number(static_cast<qulonglong>(std::abs(limit)))
                       : plainText(static_cast<double>(limit), true);
    };
    return text(range.low) + ".." + text(range.high);
}

} // namespace

QString hexText(std::span<const u8> bytes)
{
    const auto size = static_cast<qsizetype>(bytes.size());
    return QString::fromLatin1(
        QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), size).toHex(' ').toUpper());
}

ElementText::ElementText(const PacketOutline& packet, const Element& element, const Presentation& presentation,
                         u32 mostTextBytes)
    : m_packet(packet), m_element(element), m_presentation(presentation), m_leaf(packet.leaf(element, mostTextBytes)),
      m_member(element.isPacket() ? nullptr : packet.node(element).member)
{
}

QString ElementText::value() const
{
    if (!m_leaf)
        return m_packet.isArray(m_element) ? items(kShownItems, false) : QString();
    const std::string& unit = conversion().format().unit;
    const bool hasUnit = !unit.empty() && !std::holds_alternative<std::string>(m_leaf->value) &&
                         !std::holds_alternative<std::monostate>(m_leaf->value);
    return hasUnit ? engineering(false) + ' ' + QString::fromStdString(unit) : engineering(false);
}

QString ElementText::raw() const
{
    if (!m_leaf || m_leaf->shape != Shape::Number)
        return {};
    const Encoding encoding = m_presentation.encodingOf(m_packet.layout(), m_leaf->node);
    if (encoding != Encoding::Dec)
        return encodedText(*m_leaf, m_packet.tree().at(m_element.entry).width(), m_member->format.type, encoding);
    return m_member->format.type == NumberType::Bool ? QString::number(m_leaf->raw) : plainText(m_leaf->rawValue, true);
}

QString ElementText::cell() const
{
    if (m_leaf && isConverted() && m_presentation.encodingOf(m_packet.layout(), m_leaf->node) != Encoding::Dec)
        return QString("%1 (%2)").arg(value(), raw());
    return value();
}

QString ElementText::exactValue() const
{
    if (m_leaf)
        return ElementText(m_packet, m_element, m_presentation, kNone).engineering(true);
    return m_packet.isArray(m_element) ? items(kNone, true) : type();
}

QString ElementText::preview() const
{
    QStringList texts;
    for (const Element& element : m_packet.firstValues(m_element, kShownItems))
        texts << m_packet.name(element) + '=' + ElementText(m_packet, element, m_presentation).value();
    return texts.join(",  ");
}

int ElementText::widestDigits() const
{
    return m_leaf && m_packet.node(m_element).shape != Node::Shape::Bytes ? 120 : 17;
}

QString ElementText::type() const
{
    if (m_element.isPacket())
        return m_packet.name(m_element);
    if (m_element.isPage())
        return {};
    const Node& node = m_packet.node(m_element);
    if (hasRows()) {
        QString row = ElementText(m_packet, m_packet.item(m_element, 0), m_presentation).type();
        return row.insert(row.indexOf('['), QString("[%1]").arg(m_packet.itemCount(m_element)));
    }
    const bool isNamed = node.structure != nullptr && (!node.structure->name.empty() || !m_member->bareItems);
    QString name = QString::fromStdString(isNamed ? node.structure->name : m_member->typeName);
    if (node.choice != nullptr && node.structure == nullptr)
        name = node.shape == Node::Shape::String ? "string" : "bytes";
    return m_packet.isArray(m_element) ? name + QString("[%1]").arg(m_packet.itemCount(m_element)) : name;
}

QString ElementText::byteOrder() const
{
    if (!m_leaf || m_leaf->shape != Shape::Number || isCoded(m_member->format.type) || isComputed())
        return {};
    const NumberFormat& format = m_member->format;
    if (format.shuffle != 0) {
        const u32 bytes = m_leaf->bits / 8;
        const u64 letters = shuffleBytes(0x4142434445464748 >> 8 * (8 - bytes), bytes, format.shuffle, true);
        QString order;
        for (u32 i = bytes; i-- > 0;)
            order += QLatin1Char(static_cast<char>(letters >> 8 * i));
        return order;
    }
    return format.littleEndian ? tr("little") : tr("big");
}

u64 ElementText::position() const
{
    return m_packet.bits(m_element).first - valueOf(m_packet.row().offset) * 8;
}

u64 ElementText::width() const
{
    return m_packet.bits(m_element).count;
}

QString ElementText::description() const
{
    if (m_member == nullptr || m_element.isPage() || (m_leaf && m_packet.itemPosition(m_element)))
        return {};
    if (isComputed() && m_member->description.empty())
        return "= " + QString::fromStdString(m_member->value->source).simplified();
    const Structure* structure = m_packet.node(m_element).structure;
    const bool own = !m_member->description.empty() || structure == nullptr;
    return QString::fromStdString(own ? m_member->description : structure->description).simplified();
}

QString ElementText::alert() const
{
    if (const Reason* reason = m_packet.reasonAt(m_element))
        return translated(reason->message);
    const auto level = brokenLevel();
    if (!level)
        return {};
    const std::array texts{tr("Outside the valid range"), tr("In the watch range"),    tr("In the warning range"),
                           tr("In the distress range"),   tr("In the critical range"), tr("In the severe range")};
    const std::vector<ExpectedRange>& ranges = conversion().ranges();
    const auto isAtLevel = [&](const ExpectedRange& range) { return range.level == *level; };
    const auto range = std::find_if(ranges.begin(), ranges.end(), isAtLevel);
    if (range->inverted || range->ofRawValue || std::count_if(range, ranges.end(), isAtLevel) > 1)
        return texts.at(valueOf(*level));
    return tr("%1: expected %2").arg(texts.at(valueOf(*level)), limitsText(*range));
}

QColor ElementText::alertColor() const
{
    if (m_packet.reasonAt(m_element) != nullptr)
        return colors().problem;
    const auto level = brokenLevel();
    if (!level)
        return {};
    return isWarning(*level) ? colors().warning : colors().problem;
}

QString ElementText::toolTip() const
{
    QStringList lines{"<b>" + m_packet.path(m_element).toHtmlEscaped() + "</b>"};
    const QString rawText = raw();
    const QString place =
        isComputed()
            ? tr("%1, computed").arg(type())
            : tr("%1 at byte %2, bit %3; width %4").arg(type()).arg(position() / 8).arg(position() % 8).arg(width());
    for (const QString& line :
         {value(), rawText.isEmpty() ? rawText : tr("Raw: %1").arg(rawText), place, description(), alert()}) {
        if (!line.isEmpty())
            lines << line.toHtmlEscaped();
    }
    return lines.join("<br>");
}

const Conversion& ElementText::conversion() const
{
    return m_packet.index().plan->conversions->of(m_leaf->node);
}

bool ElementText::isConverted() const
{
    return m_leaf->shape == Shape::Number &&
           (m_leaf->value.index() != m_leaf->rawValue.index() || conversion().calibration());
}

bool ElementText::hasRows() const
{
    return m_packet.isArray(m_element) && m_member->bareItems && m_packet.itemCount(m_element) > 0 &&
           m_packet.isArray(m_packet.item(m_element, 0));
}

QString ElementText::engineering(bool exact) const
{
    if (!m_leaf)
        return {};
    const PacketEntry& leaf = *m_leaf;
    if (std::holds_alternative<std::monostate>(leaf.value))
        return tr("n/a");
    if (leaf.shape == Shape::Number && !isConverted())
        return m_presentation.encodingOf(m_packet.layout(), leaf.node) == Encoding::Dec ? plainText(leaf.value, true)
                                                                                        : raw();
    if (!exact && quantityOf(leaf.value))
        return QString::fromStdString(conversion().shownText(leaf.value));
    return plainText(leaf.value, exact);
}

QString ElementText::items(u32 most, bool exact) const
{
    const u32 count = m_packet.itemCount(m_element);
    if (count == 0)
        return "[]";
    if (hasRows()) {
        const u32 rows = exact ? count : std::min(count, kShownRows);
        QStringList texts;
        for (u32 i = 0; i < rows; ++i)
            texts << ElementText(m_packet, m_packet.item(m_element, i), m_presentation).items(most, exact);
        const QString text = '[' + texts.join(", ") + (rows < count ? ", …]" : "]");
        return exact ? text : shortened(text);
    }
    if (!m_packet.leaf(m_packet.item(m_element, 0)))
        return tr("%1 items", nullptr, pluralOf(count)).arg(countText(count));
    QString text = "[";
    for (u32 i = 0; i < std::min(count, most); ++i)
        text += (i > 0 ? ", " : "") + ElementText(m_packet, m_packet.item(m_element, i), m_presentation,
                                                  exact ? kNone : PacketTree::kTextStartBytes)
                                          .engineering(exact);
    return text + (count > most ? ", …]" : "]");
}

std::optional<ExpectedRange::Level> ElementText::brokenLevel() const
{
    return m_leaf ? conversion().brokenRange(m_leaf->rawValue, m_leaf->value) : std::nullopt;
}

} // namespace unspool
