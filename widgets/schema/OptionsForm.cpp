#include "widgets/schema/OptionsForm.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace unspool {
namespace {

QString inWords(SourceText text)
{
    return translated(Message(text));
}

QStringList listOf(const std::vector<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list << QString::fromStdString(text);
    return list;
}

} // namespace

OptionsForm::OptionsForm(const LoadedSchema& schema, const ReaderOptions& options, QWidget* parent)
    : QDialog(parent), m_reader(*schema.reader), m_form(new QFormLayout(this))
{
    setWindowTitle(tr("%1 Options").arg(m_reader.name));
    auto* introduction =
        new QLabel(tr("%1 Your answers are remembered for this schema.").arg(inWords(m_reader.whyOptions)));
    introduction->setWordWrap(true);
    m_form->addRow(introduction);
    for (const ReaderOption* option : m_reader.options) {
        const OptionOffer offer = schema.offers.contains(option->name) ? schema.offers.at(option->name) : OptionOffer();
        switch (option->kind) {
        case ReaderOption::Kind::Size:
            m_answers.emplace_back(option, addSize(*option, options));
            break;
        case ReaderOption::Kind::Text:
            m_answers.emplace_back(option, addTexts(*option, options.values(*option), offer));
            break;
        case ReaderOption::Kind::File:
            m_answers.emplace_back(option, addFiles(*option, options.values(*option)));
            break;
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ReaderOptions OptionsForm::options() const
{
    ReaderOptions options;
    options.reader = m_reader.key;
    for (const auto& [option, answer] : m_answers) {
        options.set(*option, answer());
        if (options.isDefault(*option))
            options.set(*option, {});
    }
    return options;
}

OptionsForm::Answer OptionsForm::addSize(const ReaderOption& option, const ReaderOptions& options)
{
    auto* number = new QSpinBox;
    number->setRange(static_cast<int>(option.least), static_cast<int>(option.most));
    number->setValue(static_cast<int>(std::min(options.size(option), option.most)));
    if (option.words.empty()) {
        m_form->addRow(inWords(option.label), number);
        return [number] { return Values{std::to_string(number->value())}; };
    }
    auto* words = new QComboBox;
    for (const ReaderOption::Word& word : option.words)
        words->addItem(inWords(word.label), QString(word.word));
    words->addItem(inWords(option.numberChoice.label));
    const int chosen = words->findData(QString::fromStdString(options.value(option)));
    words->setCurrentIndex(chosen >= 0 ? chosen : words->count() - 1);
    m_form->addRow(inWords(option.label), words);
    m_form->addRow(inWords(option.number.label), number);
    const auto enableNumber = [=] { number->setEnabled(!words->currentData().isValid()); };
    enableNumber();
    connect(words, &QComboBox::currentIndexChanged, this, enableNumber);
    return [=] {
        const QVariant word = words->currentData();
        return Values{word.isValid() ? word.toString().toStdString() : std::to_string(number->value())};
    };
}

OptionsForm::Answer OptionsForm::addTexts(const ReaderOption& option, const Values& values, const OptionOffer& offer)
{
    auto* column = new QWidget;
    (new QVBoxLayout(column))->setContentsMargins({});
    m_form->addRow(inWords(option.label), column);
    for (const QString& text : listOf(values))
        addTextBox(column, option, text, offer);
    if (option.repeatable || values.empty())
        addTextBox(column, option, {}, offer);
    return [column] {
        Values texts;
        for (const QComboBox* box : column->findChildren<QComboBox*>())
            texts.push_back(box->currentText().toStdString());
        return texts;
    };
}

/// A repeatable option's column ends with an empty box: filling that in brings the next.
void OptionsForm::addTextBox(QWidget* column, const ReaderOption& option, const QString& text, const OptionOffer& offer)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // It would change the case of what is typed.
    box->setAccessibleName(inWords(option.label).remove('&'));
    box->addItems(QStringList(QString()) + listOf(offer.candidates));
    box->setCurrentText(text);
    const QList<QComboBox*> earlier = column->findChildren<QComboBox*>();
    column->layout()->addWidget(box);
    if (earlier.isEmpty()) {
        column->setFocusProxy(box);
        if (!offer.automatic.empty())
            box->lineEdit()->setPlaceholderText(tr("Automatic (%1)").arg(listOf(offer.automatic).join(", ")));
    } else {
        box->lineEdit()->setPlaceholderText(tr("Another, if any"));
        setTabOrder(earlier.back(), box);
    }
    connect(box, &QComboBox::currentTextChanged, this, [this, column, box, &option, offer] {
        if (option.repeatable && column->findChildren<QComboBox*>().back() == box)
            addTextBox(column, option, {}, offer);
    });
}

OptionsForm::Answer OptionsForm::addFiles(const ReaderOption& option, const Values& values)
{
    auto* files = new QListWidget;
    files->addItems(listOf(values));
    files->setMaximumHeight(3 * rowHeight(font()));
    files->setTextElideMode(Qt::ElideLeft);
    files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* add = new QPushButton(tr("&Add…"));
    auto* remove = new QPushButton(tr("Re&move"));
    connect(add, &QPushButton::clicked, this, [this, files, &option] {
        files->addItems(QFileDialog::getOpenFileNames(this, tr("Add Files")));
        while (!option.repeatable && files->count() > 1)
            delete files->item(0);
    });
    connect(remove, &QPushButton::clicked, this, [files] { delete files->currentItem(); });
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(files);
    row->addLayout(buttons);
    auto* label = new QLabel(inWords(option.label));
    label->setBuddy(files);
    m_form->addRow(label, row);
    return [files] {
        Values paths;
        for (int i = 0; i < files->count(); ++i)
            paths.push_back(files->item(i)->text().toStdString());
        return paths;
    };
}

} // namespace unspool
