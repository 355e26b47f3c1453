#pragma once

#include "widgets/model/PacketOutline.h"

#include <QColor>
#include <QCoreApplication>

namespace unspool {

class Conversion;
class Presentation;

/// All that the views say about one element.
class ElementText {
    Q_DECLARE_TR_FUNCTIONS(ElementText)

public:
    ElementText(const PacketOutline& packet, const Element& element, const Presentation& presentation,
                u32 mostTextBytes = PacketTree::kTextStartBytes);

    /// The engineering value or label, with its unit. For an array, its first items.
    QString value() const;
    /// The raw value in the element's encoding.
    QString raw() const;
    /// The value, and also the raw value where that differs and the encoding is not decimal.
    QString cell() const;
    /// Every digit and byte of the value, without a unit. An array of numbers is listed whole.
    QString exactValue() const;
    /// A structure's first values with their names. For a packet, they start in the structure that gives it its kind.
    QString preview() const;

    /// How many digits wide a column may grow for the value. Any number fits; arrays and bytes show their start.
    int widestDigits() const;

    QString type() const;
    QString byteOrder() const;
    /// A computed element has no position and no width.
    bool isComputed() const { return m_leaf && m_member->value; }
    /// In bits from the packet's start.
    u64 position() const;
    u64 width() const;
    QString description() const;

    /// Why the element stands out, if it does: it is at fault, or outside one of the schema's ranges.
    QString alert() const;
    /// Invalid where it does not stand out.
    QColor alertColor() const;
    QString toolTip() const;

private:
    const Conversion& conversion() const;
    /// Whether the engineering value of a number is more than its raw value.
    bool isConverted() const;
    /// Whether it is an array of arrays.
    bool hasRows() const;
    QString engineering(bool exact) const;
    QString items(u32 most, bool exact) const;
    std::optional<ExpectedRange::Level> brokenLevel() const;

    const PacketOutline& m_packet;
    Element m_element;
    const Presentation& m_presentation;
    std::optional<PacketEntry> m_leaf;
    const Member* m_member = nullptr;
};

/// Such as "B5 62".
QString hexText(std::span<const u8> bytes);

} // namespace unspool
