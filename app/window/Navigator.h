#pragma once

#include "decoder/base/Units.h"

#include <QCoreApplication>
#include <QObject>

#include <optional>

class QAction;
class QLineEdit;

namespace unspool {

class BookmarkPanel;
class MainWindow;
struct Inspection;

struct Destination {
    bool isOffset = false;
    u64 number = 0;
    bool operator==(const Destination&) const = default;
};

/// `1234` is a packet; `@1234`, `0x4D2` and `@0x4D2` are offsets. Digits may be grouped.
std::optional<Destination> parseDestination(QString text);

/// The Go menu and its part of the toolbar.
class Navigator : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::Navigator)

public:
    Navigator(MainWindow& window, BookmarkPanel& bookmarks, QObject* parent);

private:
    void addActions();
    void updateActions();
    void goToTyped();
    void goToBookmark(bool backwards);
    void toggleBookmark();
    std::optional<int> selectedBookmark() const;
    void say(const QString& text);

    MainWindow& m_window;
    Inspection& m_inspection;
    BookmarkPanel& m_bookmarks;
    QLineEdit* m_destination;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_bookmark = nullptr;
    QAction* m_pin = nullptr;
    QList<QAction*> m_needStream;
    QList<QAction*> m_needPacket;
};

} // namespace unspool
