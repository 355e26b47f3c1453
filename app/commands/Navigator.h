#pragma once

#include "decoder/base/Units.h"

#include <QObject>

#include <optional>

class QAction;
class QLineEdit;
class QStatusBar;

namespace unspool {

class BookmarkPanel;
class FilterController;
class TimeController;
class Workspace;
struct Inspection;
struct Menus;

struct Destination {
    bool isOffset = false;
    u64 number = 0;
    bool operator==(const Destination&) const = default;
};

/// `1234` is a packet; `@1234`, `0x4D2` and `@0x4D2` are offsets. Digits may be grouped.
std::optional<Destination> parseDestination(QString text);

/// The Go menu and its part of the toolbar.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Inspection& inspection, Workspace& workspace, FilterController& filters, TimeController& times,
              BookmarkPanel& bookmarks, QStatusBar& status, const Menus& menus, QObject* parent);

    /// For the context menus of the views that show the selection.
    QList<QAction*> contextActions() const { return {m_bookmark, m_pin}; }

signals:
    /// The user has entered a destination or a note, and the focus is free again.
    void finished();

private:
    void addActions(const Menus& menus);
    void updateActions();
    void goToTyped();
    void goToBookmark(bool backwards);
    void toggleBookmark();
    ByteOffset cursorInFile() const;
    std::optional<int> selectedBookmark() const;
    void say(const QString& text);

    Inspection& m_inspection;
    FilterController& m_filters;
    TimeController& m_times;
    BookmarkPanel& m_bookmarks;
    QStatusBar& m_status;
    QLineEdit* m_destination;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_bookmark = nullptr;
    QAction* m_pin = nullptr;
    QList<QAction*> m_needStream;
    QList<QAction*> m_needPacket;
    QList<QAction*> m_needTime;
};

} // namespace unspool
