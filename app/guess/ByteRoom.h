#pragma once

#include <QObject>

#include <array>

class QDockWidget;
class QMainWindow;

namespace unspool {

class Document;

/// While a stream has no schema, gives its bytes, their raster and their readings the room of the list and the panels.
class ByteRoom : public QObject {
    Q_OBJECT

public:
    /// `panels` are those three, in that order.
    ByteRoom(Document& document, QMainWindow& desk, QWidget& list, const std::array<QDockWidget*, 3>& panels,
             QObject* parent);

    /// Puts the panels back where the user had them.
    void giveBack();

signals:
    /// The layout after this is the one that comes back.
    void taking();

private:
    bool isWanted() const;
    void take();

    Document& m_document;
    QMainWindow& m_desk;
    QWidget& m_list;
    std::array<QDockWidget*, 3> m_panels;
    QByteArray m_usual; ///< Empty unless the room is taken.
};

} // namespace unspool
