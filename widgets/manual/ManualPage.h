#pragma once

#include "widgets/manual/Markdown.h"

#include <QTextBrowser>

namespace unspool {

/// Gives a file of the manual by its path, such as "docs/window.md". What is no image comes as Markdown.
using ManualReader = std::function<QByteArray(const QString& path)>;

/// One page of the manual. It reports clicks on links, and does not follow them.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(ManualReader read, QWidget* parent = nullptr);

    const QString& path() const { return m_path; }
    void showPage(const QString& path);
    /// Goes to the top for an anchor that the page does not have.
    void showAnchor(const QString& anchor);
    /// Where a link of this page leads.
    QUrl resolved(const QUrl& link) const;

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    ManualReader m_read;
    QString m_path;
};

} // namespace unspool
