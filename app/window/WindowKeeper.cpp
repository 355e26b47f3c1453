#include "app/window/WindowKeeper.h"

#include "app/common/Language.h"

#include <QApplication>

namespace unspool {

void WindowKeeper::makeWindow()
{
    m_owned = std::make_unique<Owned>(m_startGpu);
    connect(&window(), &MainWindow::reopeningRequested, this, &WindowKeeper::reopen, Qt::QueuedConnection);
}

void WindowKeeper::reopen()
{
    QApplication::setQuitOnLastWindowClosed(false);
    if (const auto handover = window().closeForHandover()) {
        m_owned.reset();
        installLanguage(Settings().language());
        makeWindow();
        window().restoreLayout();
        window().show();
        window().resume(*handover);
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace unspool
