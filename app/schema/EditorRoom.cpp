#include "app/schema/EditorRoom.h"

#include <QAction>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QTimer>

#include <utility>

namespace unspool {
namespace {

/// The list's fixed columns, and a few values.
constexpr int kListDigits = 100;

bool isInFront(const QDockWidget& dock)
{
    // Qt parks the tabs behind the front one outside the window.
    return !dock.isHidden() && dock.geometry().right() >= 0;
}

} // namespace

EditorRoom::EditorRoom(QMainWindow& desk, QDockWidget& editor, QDockWidget& host, QObject* parent)
    : QObject(parent), m_desk(desk), m_editor(editor), m_host(host)
{
    connect(editor.toggleViewAction(), &QAction::toggled, this, &EditorRoom::updateSoon);
}

void EditorRoom::updateSoon()
{
    QTimer::singleShot(0, this, [this] {
        const bool editing = !m_editor.isHidden();
        if (!m_desk.isVisible() || std::exchange(m_editing, editing) == editing)
            return;
        QWidget* focused = m_desk.window()->focusWidget();
        if (editing)
            makeRoom();
        else
            giveBack();
        if (focused != nullptr && focused->isVisible())
            focused->setFocus();
    });
}

void EditorRoom::makeRoom()
{
    const auto isAt = [this](QDockWidget* dock, Qt::DockWidgetArea area) {
        return !dock->isFloating() && m_desk.dockWidgetArea(dock) == area;
    };
    m_desk.layout()->activate();
    if (!isAt(&m_editor, Qt::RightDockWidgetArea) || !isAt(&m_host, Qt::BottomDockWidgetArea) ||
        m_desk.centralWidget()->width() >= kListDigits * m_desk.fontMetrics().horizontalAdvance('0'))
        return;
    QDockWidget* front = &m_host;
    for (QDockWidget* dock : m_desk.tabifiedDockWidgets(&m_host)) {
        if (isInFront(*dock))
            front = dock;
    }
    for (QDockWidget* dock : m_desk.findChildren<QDockWidget*>()) {
        if (isAt(dock, Qt::LeftDockWidgetArea))
            m_moved.insert(isInFront(*dock) ? 0 : m_moved.size(), dock);
    }
    if (m_moved.isEmpty())
        return;
    m_width = m_moved.front()->width();
    for (QDockWidget* dock : std::as_const(m_moved))
        m_desk.tabifyDockWidget(&m_host, dock);
    m_desk.layout()->activate();
    front->raise();
}

void EditorRoom::giveBack()
{
    QDockWidget* front = nullptr;
    for (QDockWidget* dock : std::exchange(m_moved, {})) {
        if (dock->isFloating() || m_desk.dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
            continue;
        m_desk.addDockWidget(Qt::LeftDockWidgetArea, dock);
        if (front == nullptr)
            front = dock;
        else
            m_desk.tabifyDockWidget(front, dock);
    }
    if (front == nullptr)
        return;
    m_desk.resizeDocks({front}, {m_width}, Qt::Horizontal);
    m_desk.layout()->activate();
    front->raise();
}

} // namespace unspool
