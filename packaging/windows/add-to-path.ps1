# Makes an installer put its bin folder on the PATH, for which jpackage has no option.
param([Parameter(Mandatory)] [string] $Msi)
$ErrorActionPreference = 'Stop'

$transact = 1
$database = (New-Object -ComObject WindowsInstaller.Installer).OpenDatabase((Resolve-Path $Msi).Path, $transact)

function Invoke-Sql([string] $Sql) {
  $view = $database.OpenView($Sql)
  [void] $view.Execute()
  [void] $view.Close()
}

Invoke-Sql 'CREATE TABLE `Environment` (`Environment` CHAR(72) NOT NULL, `Name` CHAR(255) NOT NULL LOCALIZABLE, `Value` CHAR(255) LOCALIZABLE, `Component_` CHAR(72) NOT NULL PRIMARY KEY `Environment`)'
Invoke-Sql "INSERT INTO ``Component`` (``Component``, ``ComponentId``, ``Directory_``, ``Attributes``) VALUES ('OnPath', '{6988575A-FC48-4911-BEBC-E9453BBCC404}', 'INSTALLDIR', 256)"
Invoke-Sql "INSERT INTO ``FeatureComponents`` (``Feature_``, ``Component_``) VALUES ('DefaultFeature', 'OnPath')"
# =-* sets it for the whole machine, and takes it out on removal. [~] is the old value.
Invoke-Sql "INSERT INTO ``Environment`` (``Environment``, ``Name``, ``Value``, ``Component_``) VALUES ('OnPath', '=-*PATH', '[~];[INSTALLDIR]bin', 'OnPath')"
Invoke-Sql "INSERT INTO ``InstallExecuteSequence`` (``Action``, ``Sequence``) VALUES ('RemoveEnvironmentStrings', 3300)"
Invoke-Sql "INSERT INTO ``InstallExecuteSequence`` (``Action``, ``Sequence``) VALUES ('WriteEnvironmentStrings', 5200)"
[void] $database.Commit()
