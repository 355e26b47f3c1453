#pragma once

#include <QObject>

namespace unspool {

class MainWindow;

/// View > Language: remembers the choice, and offers to reopen the window in it.
class LanguageMenu : public QObject {
    Q_OBJECT

public:
    explicit LanguageMenu(MainWindow& window);

signals:
    void reopeningRequested();

private:
    void choose(const QString& language);

    MainWindow& m_window;
};

} // namespace unspool
