#pragma once

#include "widgets/manual/ManualPage.h"

#include <QCoreApplication>
#include <QUrl>

class QLineEdit;
class QTreeWidget;

namespace unspool {

/// The manual: its contents beside a page, with a history and a search through all pages.
class ManualWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ManualWindow)

public:
    /// `pages` are the paths of those that the contents list, in their order.
    ManualWindow(const QStringList& pages, const ManualReader& read, QWidget* parent = nullptr);

    /// A path, with a heading's anchor after `#`. The web is left to the user's browser.
    void goTo(const QUrl& place);

private:
    struct Visit {
        QString path;
        int top = 0;
    };

    void listContents(const ManualReader& read);
    void showPlace(const QUrl& place);
    void retrace(QList<Visit>& from, QList<Visit>& to);
    void findNext();
    Visit currentVisit() const;

    QStringList m_paths;
    QStringList m_texts; ///< Beside `m_paths`.
    QTreeWidget* m_contents;
    QLineEdit* m_search;
    ManualPage* m_page;
    QAction* m_backAction;
    QAction* m_forwardAction;
    QList<Visit> m_back;
    QList<Visit> m_forward;
};

} // namespace unspool
