#include "widgets/filter/TermDialog.h"

#include "decoder/query/Term.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/model/Inspection.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>

namespace unspool {

TermDialog::TermDialog(Inspection& inspection, QWidget* parent)
    : QDialog(parent), m_inspection(inspection), m_edit(new TermEdit), m_message(new ErrorLine)
{
    setWindowTitle(tr("Add a Column"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* prompt = new QLabel(tr("A &term with one number for each packet, such as max(samples) or a - b:"));
    prompt->setBuddy(m_edit);
    m_edit->setNames(inspection.store.index());
    m_message->setAlignment(Qt::AlignTop);
    // The suggestions need this room too.
    m_message->setMinimumSize(72 * fontMetrics().horizontalAdvance('0'), 5 * rowHeight(font()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(prompt);
    rows->addWidget(m_edit);
    rows->addWidget(m_message, 1);
    rows->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &TermDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_edit, &TermEdit::escaped, this, &QDialog::reject);
    connect(m_edit, &QLineEdit::textChanged, m_message, &QLabel::clear);
}

void TermDialog::accept()
{
    const auto& index = m_inspection.store.index();
    try {
        if (index && compileTerm(m_inspection.filter.source(), m_edit->text().toStdString()).isList) {
            m_message->setText(tr("A packet has several values of this. Put it in count(), sum(), min() or max()."));
            return;
        }
    } catch (const QueryError& error) {
        m_edit->markError(error);
        m_message->setText(translated(error.message()));
        return;
    }
    m_inspection.presentation.setTermShown(m_edit->text().trimmed(), true);
    QDialog::accept();
}

} // namespace unspool
