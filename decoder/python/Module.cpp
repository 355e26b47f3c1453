// unspool._core. The package's Python files give it its manners, and unspool/_core.pyi its types.

#include "decoder/plan/Plan.h"
#include "decoder/python/Answers.h"
#include "decoder/python/Background.h"
#include "decoder/python/OpenedSchema.h"
#include "decoder/python/TableStream.h"

#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace unspool::python {
namespace {

using namespace nb::literals;

using Range = std::array<u64, 3>;

struct OpenedSession {
    std::shared_ptr<Session> session;
};

struct PreparedTable {
    std::shared_ptr<Session> session;
    std::shared_ptr<const TableJob> job;
};

std::string stringOf(const nb::bytes& bytes)
{
    return {bytes.c_str(), bytes.size()};
}

nb::list textsFor(const std::vector<std::string>& texts)
{
    nb::list list;
    for (const std::string& text : texts)
        list.append(textFor(text));
    return list;
}

void raiseInPython(const std::exception_ptr& thrown, void* /*unused*/)
{
    const auto raise = [](const char* name, const Error& error, const auto&... details) {
        const nb::object type = nb::module_::import_("unspool._errors").attr(name);
        PyErr_SetObject(type.ptr(), type(textFor(error.what()), details...).ptr());
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const SchemaError& error) {
        raise("SchemaError", error, textFor(error.first().file), error.first().line, error.first().column);
    } catch (const QueryError& error) {
        raise("QueryError", error);
    } catch (const Error& error) {
        raise("Error", error);
    }
}

void readSchema(OpenedSchema* self, const nb::bytes& path, const std::optional<nb::bytes>& text,
                const std::map<std::string, std::vector<nb::bytes>>& options, const std::string& via)
{
    GivenOptions given;
    for (const auto& [name, values] : options)
        std::transform(values.begin(), values.end(), std::back_inserter(given[name]), stringOf);
    const std::string file = stringOf(path);
    const std::optional<std::string> bytes = text ? std::optional(stringOf(*text)) : std::nullopt;
    new (self)
        OpenedSchema(inBackground(nb::none(), [&](const Watch&) { return openSchema(file, bytes, given, via); }));
}

/// A path is bytes, and a buffer is a memoryview.
std::shared_ptr<const Stream> streamOf(nb::handle part)
{
    if (nb::isinstance<nb::bytes>(part)) {
        const std::string path = stringOf(nb::borrow<nb::bytes>(part));
        const nb::gil_scoped_release released;
        return Stream::open(path);
    }
    Py_buffer buffer{};
    if (PyObject_GetBuffer(part.ptr(), &buffer, PyBUF_SIMPLE) != 0)
        throw nb::python_error();
    const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> held(&buffer, PyBuffer_Release);
    const nb::gil_scoped_release released;
    return Stream::fromBytes({static_cast<const u8*>(buffer.buf), static_cast<std::size_t>(buffer.len)});
}

Backend backendNamed(const std::string& name)
{
    for (const Backend backend : {Backend::Auto, Backend::Cuda, Backend::Threads, Backend::Single}) {
        if (name == backendName(backend))
            return backend;
    }
    throw std::invalid_argument("backend takes 'auto', 'cuda', 'threads' or 'single', not '" + name + "'.");
}

void openSession(OpenedSession* self, const OpenedSchema& schema, const nb::list& parts,
                 const std::array<std::string, 3>& time, const std::string& backend, u32 threads, u64 memory,
                 u64 gpuMemory, u64 headBytes, const nb::object& progress)
{
    // The compiler of the generated tier is no part of the package.
    const Session::Setup setup{schema.via,
                               {time[0], time[1], time[2]},
                               {backendNamed(backend), Tier::Tables, threads, memory, gpuMemory},
                               headBytes};
    std::vector<std::shared_ptr<const Stream>> streams;
    for (const nb::handle part : parts)
        streams.push_back(streamOf(part));
    new (self) OpenedSession{inBackground(progress, [&](const Watch& watch) {
        return std::make_shared<Session>(schema.compiled.plan, streams, setup, watch);
    })};
}

nb::dict report(const OpenedSession& self, u64 most, const nb::object& progress)
{
    const auto [index, troubles] = inBackground(progress, [&](const Watch& watch) {
        const std::shared_ptr<const StreamIndex> whole = self.session->index(watch);
        return std::pair(whole, troublesIn(whole, most, watch.stop));
    });
    return reportFor(*index, troubles, most);
}

std::vector<Range> cut(const OpenedSession& self, u32 count)
{
    return inBackground(nb::none(), [&](const Watch& watch) {
        std::vector<Range> ranges;
        for (const PacketRange& range : self.session->cut(count, watch))
            ranges.push_back({valueOf(range.first), valueOf(range.begin), valueOf(range.end)});
        return ranges;
    });
}

u64 count(const OpenedSession& self, const std::string& where, const std::string& each, const nb::object& progress)
{
    return inBackground(progress, [&](const Watch& watch) { return self.session->count({where, each}, watch); });
}

nb::dict statistics(const OpenedSession& self, const std::string& term, const std::string& where,
                    const std::string& each, bool raw, u32 bins, const nb::object& progress)
{
    return statisticsFor(inBackground(progress, [&](const Watch& watch) {
        return self.session->statistics(term, raw, bins, {where, each}, watch);
    }));
}

nb::tuple values(const OpenedSession& self, const std::string& term, const std::string& where, const std::string& each,
                 bool raw, bool onDevice, const nb::object& progress)
{
    const ValueArray array = inBackground(progress, [&](const Watch& watch) {
        return self.session->values(term, raw, onDevice, {where, each}, watch);
    });
    const std::string type = array.isReal ? "float" : array.isSigned ? "int" : "uint";
    return nb::make_tuple(dlpackFor(array), array.count, type + std::to_string(8 * array.cellBytes));
}

PreparedTable prepare(const OpenedSession& self, const std::vector<std::string>& structures,
                      const std::vector<std::string>& fields, const std::string& where, const std::string& each,
                      const std::vector<std::pair<std::string, std::string>>& terms, bool raw, std::optional<u32> kind,
                      const std::optional<std::vector<std::string>>& columns, const std::optional<Range>& range)
{
    TableQuery query{structures, fields, {where, each}, {}, raw, !kind, kind, columns};
    for (const auto& [name, text] : terms)
        query.terms.push_back({name, text});
    if (range)
        query.range = {PacketNumber{(*range)[0]}, ByteOffset{(*range)[1]}, ByteOffset{(*range)[2]}};
    return {self.session, inBackground(nb::none(), [&](const Watch&) { return self.session->prepare(query); })};
}

std::optional<std::string> startGpu(const OpenedSession& self)
{
    const GpuInfo gpu = inBackground(nb::none(), [&](const Watch&) { return self.session->startGpu(); });
    return gpu.usable ? std::optional(gpu.name) : std::nullopt;
}

void bindSchema(nb::module_& module)
{
    nb::class_<OpenedSchema>(module, "Schema")
        .def("__init__", readSchema, "path"_a, "text"_a.none(), "options"_a, "via"_a)
        .def("kinds", [](const OpenedSchema& self) { return textsFor(self.compiled.plan->layout->kinds); })
        .def("tables", [](const OpenedSchema& self) { return textsFor(kindFileNames(*self.compiled.plan->layout)); })
        .def("warnings", [](const OpenedSchema& self) { return textsFor(self.compiled.warnings); });
    module.def("reader_options", [] {
        nb::dict namesFiles;
        for (const ReaderOption* option : allReaderOptions())
            namesFiles[option->name] = option->kind == ReaderOption::Kind::File;
        return namesFiles;
    });
}

void bindSession(nb::module_& module)
{
    const auto progress = "progress"_a.none();
    nb::class_<OpenedSession>(module, "Session")
        .def("__init__", openSession, "schema"_a, "parts"_a, "time"_a, "backend"_a, "threads"_a, "memory"_a,
             "gpu_memory"_a, "head"_a, progress)
        .def("via",
             [](const OpenedSession& self) {
                 const Chain& chain = self.session->recognition().chain;
                 return textFor(chain.empty() ? "" : textOf(chain));
             })
        .def("warning", [](const OpenedSession& self) { return textFor(self.session->recognition().warning.text()); })
        .def("is_on_device", [](const OpenedSession& self) { return self.session->isOnDevice(); })
        .def("start_gpu", startGpu)
        .def("report", report, "most"_a, progress)
        .def("cut", cut, "count"_a)
        .def("count", count, "where"_a, "each"_a, progress)
        .def("statistics", statistics, "term"_a, "where"_a, "each"_a, "raw"_a, "bins"_a, progress)
        .def("values", values, "term"_a, "where"_a, "each"_a, "raw"_a, "on_device"_a, progress)
        .def("prepare", prepare, "structures"_a, "fields"_a, "where"_a, "each"_a, "terms"_a, "raw"_a, "kind"_a.none(),
             "columns"_a.none(), "range"_a.none());
}

void bindTable(nb::module_& module)
{
    const auto stream = [](const PreparedTable& self, bool whole, const nb::object& progress) {
        return streamCapsule(self.session, self.job, whole, progress);
    };
    nb::class_<PreparedTable>(module, "Table")
        .def("name", [](const PreparedTable& self) { return textFor(self.job->table().name); })
        .def("columns", [](const PreparedTable& self) { return columnsFor(self.job->table()); })
        .def("schema", [](const PreparedTable& self) { return schemaCapsule(self.job->table()); })
        .def("stream", stream, "whole"_a, "progress"_a.none());
}

} // namespace
} // namespace unspool::python

NB_MODULE(_core, module)
{
    using namespace unspool::python;
    nb::register_exception_translator(raiseInPython);
    module.attr("version") = UNSPOOL_VERSION;
    bindSchema(module);
    bindTable(module);
    bindSession(module);
}
