#pragma once

#include "widgets/model/Inspection.h"
#include "widgets/packets/KindColumns.h"
#include "widgets/packets/PacketLines.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QCoreApplication>

#include <map>

namespace unspool {

struct ElementColumn {
    QString path; ///< Or the term. That of a structure's own element starts below the structure.
    QString title;
    bool isTerm = false;
    NodeId node = kNone; ///< Known in a kind's or a structure's table.

    bool operator==(const ElementColumn&) const = default;
};

/// What the packet view's columns hold. As a model it has no rows, and serves the header alone.
class ListColumns : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::ListColumns)

public:
    enum Fixed : u8 {
        NumberColumn,
        KindColumn,
        TimeColumn,
        ChannelColumn,
        OffsetColumn,
        LengthColumn,
        ProblemsColumn,
        FixedCount
    };

    struct Cell {
        QString text;
        QColor color;           ///< Invalid for the ordinary one.
        int widestDigits = 0;   ///< See ElementText.
        bool isPending = false; ///< Its text is being worked out in the background.
    };

    ListColumns(Inspection& inspection, const PacketLines& lines) : m_inspection(inspection), m_lines(lines) {}

    /// Takes the columns of the listed kind or structure, those that the user chose, and the terms. Returns the first
    /// new one.
    int update();
    /// Null for a fixed column.
    const ElementColumn* element(int column) const;
    /// What a column holds, in the filter language; empty where that has no name for it. With `inCase`, a column of a
    /// kind's table is told from what other kinds call the same.
    QString term(int column, bool inCase = false) const;
    /// The column of which term() gives a text, or -1.
    int columnOf(const QString& term) const;
    /// The element that a cell shows, which is the line's own outside the columns of elements.
    std::optional<Element> elementAt(const PacketLines::Line& line, int column) const;
    /// Below an expanded packet the fixed columns describe its elements, and their titles then say so.
    void setDescribesElements(bool describes);

    Cell cell(const PacketLines::Line& line, int column) const;
    /// What fills the room after the last column: the first values of a packet or structure that is closed.
    QString preview(const PacketLines::Line& line) const;
    /// Has the terms of a line worked out before it comes into sight.
    void prepare(const PacketLines::Line& line) const;
    QString toolTip(const PacketLines::Line& line, int column) const;
    static Qt::Alignment alignment(int column);

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return 0; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Of a column that is not fixed: among those of the kind, then the chosen ones.
    int placeOf(int column) const;
    std::optional<QString> termText(const QString& term, const PacketLines::Line& line) const;
    Cell rowCell(const StreamRow& row, int column) const;
    Cell elementCell(const PacketLines::Line& line, int column) const;

    Inspection& m_inspection;
    const PacketLines& m_lines;
    std::shared_ptr<const Layout> m_layout; ///< Of `m_ofKind`, like the next two.
    std::optional<u32> m_kind;
    std::shared_ptr<const StructureRows> m_each;
    std::vector<ColumnOfKind> m_ofKind;
    mutable std::map<int, ElementColumn> m_spelt; ///< Those of `m_ofKind` that were asked for, by their place there.
    std::vector<ElementColumn> m_chosen;          ///< They follow those of a kind, and lead those of a structure.
    bool m_describesElements = false;
};

} // namespace unspool
