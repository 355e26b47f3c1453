#pragma once

#include "app/document/QueryRunner.h"
#include "app/document/StreamSource.h"
#include "widgets/search/SearchForm.h"
#include "widgets/search/SearchPanel.h"

class QStatusBar;

namespace unspool {

class BytePanel;
class PatternSet;
class Settings;
struct Inspection;
struct Menus;

/// Runs the search panel's searches in the background, and adds its commands to the menus.
class SearchController : public QObject {
    Q_OBJECT

public:
    SearchController(Document& document, Inspection& inspection, const Settings& settings, SearchPanel& panel,
                     BytePanel& bytes, QWidget& packets, QStatusBar& status, const Menus& menus, QObject* parent);

private:
    void addActions(BytePanel& bytes, QWidget& packets, const Menus& menus);
    void search();
    void searchFor(const SearchQuery& query);
    void searchForSelection();
    void chooseFile();
    void goToNeighbour(bool backwards);
    void listAroundSelection(bool backwards);
    void start(QueryRunner::Task task);
    void cancel();
    void clear();
    void followStream(StreamSource::Change change);
    void say(const QString& text);

    Document& m_document;
    Inspection& m_inspection;
    const Settings& m_settings;
    SearchPanel& m_panel;
    QStatusBar& m_status;
    std::optional<SearchQuery> m_query; ///< Of what the panel shows.
    std::shared_ptr<const PatternSet> m_patterns;
    QueryRunner::Task m_unfinished; ///< It starts again after it has made way for a decode.
    QueryRunner m_runner;
};

} // namespace unspool
