#pragma once

#include "decoder/query/StructureRows.h"
#include "widgets/model/PacketOutline.h"

namespace unspool {

/// Where a structure's occurrences are in one packet's outline, as paths. It has none of an inlined structure, whose
/// members an outline shows among those around it.
class OccurrencePaths {
public:
    OccurrencePaths(const PacketOutline& packet, const StructureRows& each);

    std::optional<QString> at(u64 ordinal) const;
    /// For what occurrenceAround() gave.
    u64 ordinalOf(const PacketOutline& packet, const Element& occurrence) const;

private:
    /// One occurrence, or an array of them, which is not read.
    struct Stretch {
        u64 first = 0;
        QString path;
        bool isArray = false;
    };

    void search(const PacketOutline& packet, const StructureRows& each, const Element& outer);

    std::vector<Stretch> m_stretches;
    u64 m_count = 0;
};

/// Whether outlines have entries for the occurrences.
bool areInOutlines(const StructureRows& each);

/// The occurrence that is or holds an element.
std::optional<Element> occurrenceAround(const PacketOutline& packet, const StructureRows& each, Element element);

/// An element's path, in the same items as an occurrence where the same arrays hold both.
QString pathBeside(const QString& occurrence, const QString& element);

} // namespace unspool
