#include "widgets/filter/TimeDialog.h"

#include "widgets/common/ErrorLine.h"
#include "widgets/common/Theme.h"
#include "widgets/filter/TermEdit.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace unspool {

TimeDialog::TimeDialog(const TimeSetting& setting, QWidget* parent)
    : QDialog(parent), m_term(new TermEdit), m_epoch(new QComboBox), m_wrap(new QLineEdit), m_preview(new QLabel),
      m_error(new ErrorLine)
{
    setWindowTitle(tr("Use as Time"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_term->setText(QString::fromStdString(setting.term));
    m_term->setPlaceholderText(tr("As the schema or the carrier says"));
    m_term->setToolTip(tr("A term in seconds, such as days * 86400 + ms / 1000. Its divisions are exact."));
    m_term->setClearButtonEnabled(true);
    m_term->setMinimumWidth(60 * m_term->fontMetrics().horizontalAdvance('0'));
    m_epoch->setEditable(true);
    m_epoch->setCompleter(nullptr);
    m_epoch->addItems({"", "UNIX", "GPS", "TAI", "J2000", "1958-01-01", "2000-01-01"});
    m_epoch->setEditText(QString::fromStdString(setting.epoch));
    m_epoch->lineEdit()->setPlaceholderText(tr("The element's own, or no date"));
    m_epoch->setToolTip(tr("Where the seconds count from: a name, or any date"));
    m_wrap->setObjectName("wrap");
    m_wrap->setText(QString::fromStdString(setting.wrap));
    m_wrap->setPlaceholderText(tr("Never"));
    m_wrap->setToolTip(tr("The seconds after which a counter starts again, such as 86400 or (1 << 32) / 1000"));
    m_preview->setObjectName("preview");
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);

    auto* form = new QFormLayout;
    form->addRow(tr("&Seconds:"), m_term);
    form->addRow(tr("&Epoch:"), m_epoch);
    form->addRow(tr("&Wraps after:"), m_wrap);
    // Nothing moves when an error takes the preview's place.
    auto* outcome = new QWidget;
    outcome->setMinimumHeight(3 * rowHeight(font()));
    auto* lines = new QVBoxLayout(outcome);
    lines->setContentsMargins(0, 6, 0, 0);
    lines->addWidget(m_preview);
    lines->addWidget(m_error);
    lines->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(form);
    rows->addWidget(outcome, 1);
    rows->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_term, &TermEdit::escaped, this, &QDialog::reject);
    for (const QLineEdit* edit : std::initializer_list<QLineEdit*>{m_term, m_epoch->lineEdit(), m_wrap})
        connect(edit, &QLineEdit::textChanged, this, &TimeDialog::edited);
}

TimeSetting TimeDialog::setting() const
{
    const auto plain = [](const QString& text) { return text.trimmed().toStdString(); };
    const TimeSetting typed{plain(m_term->text()), plain(m_epoch->currentText()), plain(m_wrap->text())};
    return typed.term.empty() ? TimeSetting() : typed;
}

void TimeDialog::setPreview(const QString& text)
{
    m_preview->setText(text);
}

void TimeDialog::setError(const QString& text)
{
    m_error->setError(text);
    m_preview->setVisible(text.isEmpty());
    m_ok->setEnabled(text.isEmpty());
}

} // namespace unspool
