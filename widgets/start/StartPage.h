#pragma once

#include <QWidget>

class QListWidget;

namespace unspool {

/// What the window shows while nothing is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        QStringList files;
    };

    explicit StartPage(QWidget* parent = nullptr);

    void setRecent(const QList<Entry>& entries);
    void setExamples(const QList<Entry>& entries);

signals:
    void openRequested();
    void demoRequested();
    void recentChosen(const QStringList& files);
    void exampleChosen(const QStringList& files);

private:
    QLayout* makeList(const QString& heading, QListWidget* list, void (StartPage::*chosen)(const QStringList&));

    QListWidget* m_recent;
    QListWidget* m_examples;
};

} // namespace unspool
