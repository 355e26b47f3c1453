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
    struct Choices {
        QStringList columns;
        std::optional<Encoding> allEncoding; ///< Without it, the schema decides.
        QMap<QString, Encoding> encodings;   ///< By Layout::path(). They beat `allEncoding`.
    };

    const Choices& choices() const { return m_choices; }
    void setChoices(Choices choices);

    Encoding encodingOf(const Layout& layout, NodeId node) const;
    /// For an element, or all the numbers of a structure. Nothing returns to what applies to all.
    void setEncoding(const Layout& layout, NodeId node, std::optional<Encoding> encoding);
    /// Also forgets the encodings of single elements.
    void setAllEncodings(std::optional<Encoding> encoding);

    void toggleColumn(const QString& path);

signals:
    void encodingsChanged();
    void columnsChanged();

private:
    Choices m_choices;
};

} // namespace unspool
