#pragma once

#include <QList>
#include <QObject>

class QDockWidget;
class QMainWindow;

namespace unspool {

/// While the schema editor leaves the packet list too narrow, makes the panels at the left tabs of another panel.
class EditorRoom : public QObject {
public:
    EditorRoom(QMainWindow& desk, QDockWidget& editor, QDockWidget& host, QObject* parent);

    /// Puts the panels back where the user had them.
    void giveBack();

private:
    void updateSoon();
    void makeRoom();

    QMainWindow& m_desk;
    QDockWidget& m_editor;
    QDockWidget& m_host;
    QList<QDockWidget*> m_moved; ///< The first was in front.
    int m_width = 0;
    bool m_editing = false;
};

} // namespace unspool
