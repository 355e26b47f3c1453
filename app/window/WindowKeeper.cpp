#include "app/window/WindowKeeper.h"

#include "app/common/Language.h"
#include "app/window/FileController.h"
#include "app/window/LanguageMenu.h"
#include "app/window/MainWindow.h"

#include <QApplication>

namespace unspool {

WindowKeeper::WindowKeeper()
{
    makeWindow();
}

WindowKeeper::~WindowKeeper() = default;

void WindowKeeper::makeWindow()
{
    m_window = std::make_unique<MainWindow>();
    connect(m_window->findChild<LanguageMenu*>(), &LanguageMenu::reopeningRequested, this, &WindowKeeper::reopen,
            Qt::QueuedConnection);
}

void WindowKeeper::reopen()
{
    QApplication::setQuitOnLastWindowClosed(false);
    if (const auto files = m_window->files().closeWindowKeepingFiles()) {
        m_window.reset();
        installLanguage(Settings().language());
        makeWindow();
        m_window->restoreLayout();
        m_window->show();
        m_window->files().resume(*files);
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace unspool
