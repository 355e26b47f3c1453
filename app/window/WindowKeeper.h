#pragma once

#include <QObject>

#include <memory>

namespace unspool {

class MainWindow;

/// Owns the window. Widgets take their texts when they are made, so for another language it makes a new window, and
/// hands it what the old one had open.
class WindowKeeper : public QObject {
public:
    WindowKeeper();
    ~WindowKeeper() override;

    /// Good until the event loop next runs.
    MainWindow& window() const { return *m_window; }

private:
    void makeWindow();
    void reopen();

    std::unique_ptr<MainWindow> m_window;
};

} // namespace unspool
