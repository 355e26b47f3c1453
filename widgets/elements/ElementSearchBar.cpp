#include "widgets/elements/ElementSearchBar.h"

#include "widgets/common/Icons.h"
#include "widgets/common/SearchLine.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace unspool {

ElementSearchBar::ElementSearchBar()
    : m_line(new SearchLine), m_all(new QCheckBox(tr("All parameters"))), m_outcome(new QLabel)
{
    m_all->setToolTip(tr("List all that the schema has, each with its latest value at the selected packet."));
    m_outcome->setForegroundRole(QPalette::PlaceholderText);
    auto* close = new QToolButton;
    close->setIcon(icon(Icon::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close the search"));
    close->setAccessibleName(close->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 2, 2);
    row->addWidget(m_line, 1);
    row->addWidget(m_outcome);
    row->addWidget(m_all);
    row->addWidget(close);
    hide();
    connect(m_line, &QLineEdit::textChanged, this, &ElementSearchBar::changed);
    connect(m_all, &QCheckBox::toggled, this, &ElementSearchBar::changed);
    connect(close, &QToolButton::clicked, this, &ElementSearchBar::dismiss);
}

void ElementSearchBar::open(bool allParameters)
{
    show();
    m_all->setChecked(allParameters);
    m_line->setFocus();
    m_line->selectAll();
}

void ElementSearchBar::dismiss()
{
    m_line->clear();
    m_all->setChecked(false);
    emit finished();
    hide();
}

QString ElementSearchBar::text() const
{
    return m_line->text();
}

bool ElementSearchBar::wantsAllParameters() const
{
    return m_all->isChecked();
}

void ElementSearchBar::setOutcome(const QString& text)
{
    m_outcome->setText(text);
}

void ElementSearchBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit finished();
    else
        QWidget::keyPressEvent(event);
}

bool ElementSearchBar::event(QEvent* event)
{
    // The panel around it has another use for this key.
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    return true;
}

} // namespace unspool
