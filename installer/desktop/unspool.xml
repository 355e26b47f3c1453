<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-unspool-project">
    <comment>Unspool project</comment>
    <comment xml:lang="de">Unspool-Projekt</comment>
    <comment xml:lang="fr">Projet Unspool</comment>
    <comment xml:lang="zh_CN">Unspool 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="unspool"/>
    <glob pattern="*.unspool"/>
  </mime-type>
</mime-info>
