#pragma once

#include "decoder/schema/Layout.h"

#include <QMap>
#include <QObject>
#include <QStringList>

#include <optional>

namespace unspool {

/// How the user wants elements shown. Elements go by their paths, so that these choices outlast a schema edit.
class Presentation : public QObject {
    Q_OBJECT

public:
    struct Sort {
        QString term; ///< Empty for the stream's order.
        bool descending = false;
        bool operator==(const Sort&) const = default;
    };

    enum class TimeColumn : u8 { Absolute, SinceStart, SincePrevious, Hidden };

    struct Choices {
        QStringList columns;
        std::optional<Encoding> allEncoding; ///< Without it, the schema decides.
        QMap<QString, Encoding> encodings;   ///< By Layout::path(). They beat `allEncoding`.
        QStringList terms;                   ///< Further columns, in the filter language.
        QString filter;                      ///< As it stands in the filter bar.
        QString rows;                        ///< The structure that is shown as rows; empty for the packets.
        Sort sort;
        TimeColumn timeColumn = TimeColumn::Absolute;
    };

    const Choices& choices() const { return m_choices; }
    void setChoices(Choices choices);

    Encoding encodingOf(const Layout& layout, NodeId node) const;
    /// For an element, or all the numbers of a structure. Nothing returns to what applies to all.
    void setEncoding(const Layout& layout, NodeId node, std::optional<Encoding> encoding);
    /// Also forgets the encodings of single elements.
    void setAllEncodings(std::optional<Encoding> encoding);

    void toggleColumn(const QString& path);
    void setTermShown(const QString& term, bool shown);
    void setTimeColumn(TimeColumn mode);
    void setFilter(const QString& filter);
    void setRows(const QString& structure);
    void setSort(const Sort& sort);

signals:
    void encodingsChanged();
    void columnsChanged();
    void filterChanged();
    void rowsChanged();
    void sortChanged();

private:
    Choices m_choices;
};

} // namespace unspool
