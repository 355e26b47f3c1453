#pragma once

#include <QObject>

class QMenu;

namespace unspool {

class Settings;
class StreamSource;

/// View > Language: remembers the choice, and offers to reopen the window in it.
class LanguageMenu : public QObject {
    Q_OBJECT

public:
    LanguageMenu(const StreamSource& stream, Settings& settings, QMenu& viewMenu, QObject* parent);

signals:
    void reopeningRequested();

private:
    void choose(const QString& language);

    const StreamSource& m_stream;
    Settings& m_settings;
    QWidget* m_dialogParent;
};

} // namespace unspool
