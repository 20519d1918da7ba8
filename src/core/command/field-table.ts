/**
 * The fields of a kOps v1alpha2 Cluster that `--set` can reach, as of kOps 1.36.2.
 *
 * A type's name starts a line, and its fields follow. `a=b` is printed as `a` and set as `b`; with
 * `a^b`, the one is also the opposite of the other. A field holds a text unless it ends in a mark: `?`
 * or `!` a switch, `#` or `+` a number (kOps does not print a `!` that is false or a `+` that is 0),
 * `%` a number or a percentage, `@` a duration, `[]` a list of texts, `{}` a map of texts, `:Type` a
 * section, `:Type[]` a list of sections.
 */
export const FIELD_TABLE = `
Cluster channel addons:Addon[] configBase cloudProvider gossipConfig:Gossip containerRuntime
 kubernetesVersion subnets:ClusterSubnet[] project masterPublicName masterInternalName networkCIDR
 additionalNetworkCIDRs[] networkID topology:Topology secretStore keyStore configStore dnsZone
 dnsControllerGossipConfig:DNSControllerGossip additionalSans=additionalSANs[] clusterDNSDomain
 serviceClusterIPRange podCIDR nonMasqueradeCIDR sshAccess[] nodePortAccess[] egressProxy:EgressProxy
 sshKeyName kubernetesApiAccess=kubernetesAPIAccess[] isolateMasters? updatePolicy additionalPolicies{}
 fileAssets:FileAsset[] etcdClusters:EtcdCluster[] docker:Docker containerd:Containerd kubeDNS:KubeDNS
 kubeAPIServer:KubeAPIServer kubeControllerManager:KubeControllerManager
 cloudControllerManager:CloudControllerManager kubeScheduler:KubeScheduler kubeProxy:KubeProxy
 kubelet:Kubelet masterKubelet:Kubelet cloudConfig:Cloud externalDns=externalDNS:ExternalDNS ntp:NTP
 packages[] nodeTerminationHandler:NodeTerminationHandler nodeProblemDetector:NodeProblemDetector
 metricsServer:MetricsServer certManager:CertManager awsLoadBalancerController:LoadBalancerController
 networking:NetworkingSpec api:API authentication:Authentication authorization:Authorization
 nodeAuthorization:NodeAuthorization cloudLabels{} hooks:Hook[] assets:Assets iam:IAM encryptionConfig?
 DisableSubnetTags^tagSubnets? target:Target useHostCertificates? sysctlParameters[]
 rollingUpdate:RollingUpdate clusterAutoscaler:ClusterAutoscaler warmPool:WarmPool
 serviceAccountIssuerDiscovery:ServiceAccountIssuerDiscovery snapshotController:SnapshotController
 karpenter:Karpenter podIdentityWebhook:PodIdentityWebhook
Addon manifest
Gossip protocol listen secret secondary:GossipConfigSecondary
GossipConfigSecondary protocol listen secret
ClusterSubnet name zone region cidr ipv6CIDR id egress type publicIP additionalRoutes:Route[]
Route cidr target
Topology masters nodes bastion:Bastion dns:DNS
Bastion bastionPublicName=publicName idleTimeoutSeconds# loadBalancer:BastionLoadBalancer
BastionLoadBalancer additionalSecurityGroups[] type
DNS type
DNSControllerGossip protocol listen secret secondary:DNSControllerGossipConfigSecondary seed
DNSControllerGossipConfigSecondary protocol listen secret seed
EgressProxy httpProxy:HTTPProxy excludes
HTTPProxy host port+
FileAsset name path roles[] content isBase64! mode
EtcdCluster name provider etcdMembers:EtcdMember[] enableEtcdTLS! enableTLSAuth! version
 leaderElectionTimeout@ heartbeatInterval@ image backups:EtcdBackup manager:EtcdManager memoryRequest
 cpuRequest
EtcdMember name instanceGroup volumeType volumeIops=volumeIOPS# volumeThroughput# volumeSize#
 kmsKeyId=kmsKeyID encryptedVolume?
EtcdBackup backupStore image
EtcdManager image env:EnvVar[] backupInterval@ backupRetentionDays# discoveryPollInterval@
 listenMetricsURLs[] listenClientHTTPURLs[] logLevel#
EnvVar name value
Docker authorizationPlugins[] bridge bridgeIP dataRoot defaultUlimit[] defaultRuntime dns[] execOpt[]
 execRoot experimental? healthCheck! hosts[] ipMasq? ipTables? insecureRegistry insecureRegistries[]
 liveRestore? logDriver logLevel logOpt[] maxConcurrentDownloads# maxConcurrentUploads# maxDownloadAttempts#
 metricsAddress mtu# packages:Packages registryMirrors[] runtimes[] selinuxEnabled? skipInstall! storage
 storageOpts[] userNamespaceRemap version
Packages hashAmd64 hashArm64 urlAmd64 urlArm64
Containerd address configOverride logLevel packages:Packages root skipInstall! state version
 nvidiaGPU:NvidiaGPU gvisor:GVisor runc:Runc selinuxEnabled! nri:NRI useECRCredentialsForMirrors!
 installCriCtl! installNerdCtl! sandboxImage
NvidiaGPU package enabled? image dcgmExporter:DCGMExporter
DCGMExporter enabled!
GVisor enabled? platform
Runc version packages:Packages
NRI enabled? pluginRegistrationTimeout@ pluginRequestTimeout@
KubeDNS cacheMaxSize+ cacheMaxConcurrent+ coreDNSImage cpaImage domain externalCoreFile image replicas+
 provider serverIP upstreamNameservers[] memoryRequest cpuRequest memoryLimit nodeLocalDNS:NodeLocalDNS
 podAnnotations{}
NodeLocalDNS enabled? externalCoreFile additionalConfig image localIP forwardToKubeDNS? memoryRequest
 cpuRequest podAnnotations{}
KubeAPIServer image disableBasicAuth? logFormat logLevel+ cloudProvider compactionInterval@ securePort+
 insecurePort# address advertiseAddress bindAddress insecureBindAddress enableBootstrapTokenAuth?
 enableAggregatorRouting? admissionControl[] appendAdmissionPlugins[] enableAdmissionPlugins[]
 disableAdmissionPlugins[] admissionControlConfigFile serviceClusterIPRange serviceNodePortRange
 etcdServers[] etcdServersOverrides[] etcdCaFile=etcdCAFile etcdCertFile etcdKeyFile basicAuthFile
 clientCAFile tlsCertFile tlsPrivateKeyFile tlsCipherSuites[] tlsMinVersion tokenAuthFile allowPrivileged?
 apiServerCount# runtimeConfig{} kubeletClientCertificate kubeletCertificateAuthority kubeletClientKey
 anonymousAuth? kubeletPreferredAddressTypes[] storageBackend oidcUsernameClaim oidcUsernamePrefix
 oidcGroupsClaim oidcGroupsPrefix oidcIssuerURL oidcClientID oidcRequiredClaim[] oidcCAFile
 authenticationConfigFile proxyClientCertFile proxyClientKeyFile auditLogFormat auditLogPath auditLogMaxAge#
 auditLogMaxBackups# auditLogMaxSize# auditPolicyFile auditWebhookBatchBufferSize# auditWebhookBatchMaxSize#
 auditWebhookBatchMaxWait@ auditWebhookBatchThrottleBurst# auditWebhookBatchThrottleEnable?
 auditWebhookBatchThrottleQps auditWebhookConfigFile auditWebhookInitialBackoff@ auditWebhookMode
 authenticationTokenWebhookConfigFile authenticationTokenWebhookCacheTtl@ authorizationMode
 authorizationWebhookConfigFile
 authorizationWebhookCacheAuthorizedTtl=authorizationWebhookCacheAuthorizedTTL@
 authorizationWebhookCacheUnauthorizedTtl=authorizationWebhookCacheUnauthorizedTTL@
 authorizationRbacSuperUser=authorizationRBACSuperUser encryptionProviderConfig
 experimentalEncryptionProviderConfig requestheaderUsernameHeaders[] requestheaderGroupHeaders[]
 requestheaderExtraHeaderPrefixes[] requestheaderClientCAFile requestheaderAllowedNames[] featureGates{}
 goawayChance maxRequestsInflight+ maxMutatingRequestsInflight+ http2MaxStreamsPerConnection#
 etcdQuorumRead? requestTimeout@ storageInitializationTimeout@ minRequestTimeout# watchCache?
 watchCacheSizes[] serviceAccountKeyFile[] serviceAccountSigningKeyFile serviceAccountIssuer
 additionalServiceAccountIssuers[] serviceAccountJWKSURI apiAudiences[] cpuRequest cpuLimit memoryRequest
 memoryLimit eventTTL@ auditDynamicConfiguration? enableProfiling? enableContentionProfiling?
 corsAllowedOrigins[] defaultNotReadyTolerationSeconds# defaultUnreachableTolerationSeconds#
 deleteCollectionWorkers+
KubeControllerManager master logFormat logLevel+ serviceAccountPrivateKeyFile image cloudProvider
 clusterName clusterCIDR allocateNodeCIDRs? nodeCIDRMaskSize# configureCloudRoutes? controllers[]
 cidrAllocatorType rootCAFile leaderElection:LeaderElection attachDetachReconcileSyncPeriod@
 disableAttachDetachReconcileSync? terminatedPodGCThreshold# nodeMonitorPeriod@ nodeMonitorGracePeriod@
 podEvictionTimeout@ useServiceAccountCredentials? horizontalPodAutoscalerSyncPeriod@
 horizontalPodAutoscalerDownscaleDelay@ horizontalPodAutoscalerDownscaleStabilization@
 horizontalPodAutoscalerUpscaleDelay@ horizontalPodAutoscalerInitialReadinessDelay@
 horizontalPodAutoscalerCpuInitializationPeriod@ horizontalPodAutoscalerTolerance
 horizontalPodAutoscalerUseRestClients? experimentalClusterSigningDuration@ ClusterSigningDuration@
 featureGates{} tlsCertFile tlsCipherSuites[] tlsMinVersion tlsPrivateKeyFile minResyncPeriod kubeAPIQPS
 kubeAPIBurst# concurrentDeploymentSyncs# concurrentEndpointSyncs# concurrentNamespaceSyncs#
 concurrentReplicasetSyncs# concurrentServiceSyncs# concurrentResourceQuotaSyncs#
 concurrentServiceaccountTokenSyncs# concurrentRcSyncs=concurrentRCSyncs#
 concurrentHorizontalPodAustoscalerSyncs# concurrentJobSyncs# authenticationKubeconfig
 authorizationKubeconfig authorizationAlwaysAllowPaths[] externalCloudVolumePlugin
 endpointUpdatesBatchPeriod@ endpointSliceUpdatesBatchPeriod@ enableProfiling? enableContentionProfiling?
 enableLeaderMigration? cpuRequest cpuLimit memoryRequest memoryLimit
LeaderElection leaderElect? leaderElectLeaseDuration@ leaderElectRenewDeadlineDuration@
 leaderElectResourceLock leaderElectResourceName leaderElectResourceNamespace leaderElectRetryPeriod@
CloudControllerManager master logLevel+ image cloudProvider clusterName allowUntaggedCloud? clusterCIDR
 allocateNodeCIDRs? configureCloudRoutes? controllers[] cidrAllocatorType leaderElection:LeaderElection
 useServiceAccountCredentials? enableLeaderMigration? cpuRequest nodeStatusUpdateFrequency@
 concurrentNodeSyncs# azureNodeManagerImage
KubeScheduler master logFormat logLevel+ image leaderElection:LeaderElection usePolicyConfigMap?
 featureGates{} maxPersistentVolumes# qps burst+ kubeAPIQPS kubeAPIBurst# authenticationKubeconfig
 authorizationKubeconfig authorizationAlwaysAllowPaths[] enableProfiling? enableContentionProfiling?
 tlsCertFile tlsPrivateKeyFile cpuRequest cpuLimit memoryRequest memoryLimit
KubeProxy image cpuRequest cpuLimit memoryRequest memoryLimit logLevel+ clusterCIDR hostnameOverride
 bindAddress master metricsBindAddress enabled? proxyMode ipvsExcludeCidrs=ipvsExcludeCIDRs[]
 ipvsMinSyncPeriod@ ipvsScheduler ipvsSyncPeriod@ featureGates{} conntrackMaxPerCore# conntrackMin#
Kubelet apiServers anonymousAuth? authorizationMode bootstrapKubeconfig clientCaFile=clientCAFile
 tlsCertFile tlsPrivateKeyFile tlsCipherSuites[] tlsMinVersion kubeconfigPath requireKubeconfig? logFormat
 logLevel# podManifestPath hostnameOverride podInfraContainerImage seccompDefault? seccompProfileRoot
 allowPrivileged? enableDebuggingHandlers? registerNode? nodeStatusUpdateFrequency@ clusterDomain clusterDNS
 networkPluginName cloudProvider kubeletCgroups runtimeCgroups readOnlyPort# systemCgroups cgroupRoot
 configureCbr0? hairpinMode babysitDaemons? maxPods# nvidiaGPUs+ podCIDR resolvConf reconcileCIDR?
 registerSchedulable? serializeImagePulls? nodeLabels{} nonMasqueradeCIDR enableCustomMetrics?
 networkPluginMTU# imageMinimumGCAge@ imageMaximumGCAge@ maxParallelImagePulls# imageGCHighThresholdPercent#
 imageGCLowThresholdPercent# imagePullProgressDeadline@ evictionHard evictionSoft evictionSoftGracePeriod
 evictionPressureTransitionPeriod@ evictionMaxPodGracePeriod+ evictionMinimumReclaim volumePluginDirectory
 taints[] featureGates{} kernelMemcgNotification? kubeReserved{} kubeReservedCgroup systemReserved{}
 systemReservedCgroup enforceNodeAllocatable runtimeRequestTimeout@ volumeStatsAggPeriod@ failSwapOn?
 experimentalAllowedUnsafeSysctls[] allowedUnsafeSysctls[] streamingConnectionIdleTimeout@
 dockerDisableSharedPID? rootDir authenticationTokenWebhook?
 authenticationTokenWebhookCacheTtl=authenticationTokenWebhookCacheTTL@ cpuCFSQuota? cpuCFSQuotaPeriod@
 cpuManagerPolicy registryPullQPS# registryBurst# topologyManagerPolicy rotateCertificates?
 protectKernelDefaults? cgroupDriver housekeepingInterval@ eventQPS# eventBurst# containerLogMaxSize
 containerLogMaxFiles# enableCadvisorJsonEndpoints? podPidsLimit# experimentalAllocatableIgnoreEviction?
 shutdownGracePeriod@ shutdownGracePeriodCriticalPods@ memorySwapBehavior
 crashLoopBackOffMaxContainerRestartPeriod@ kubeAPIQPS# eventRecordQPS# nodeLeaseDurationSeconds#
Cloud manageStorageClasses? multizone? nodeTags nodeInstancePrefix nodeIPFamilies[] gceServiceAccount
 gceUseStartupScript? disableSecurityGroupIngress? elbSecurityGroup nlbSecurityGroupMode vSphereUsername
 vSpherePassword vSphereServer vSphereDatacenter vSphereResourcePool vSphereDatastore vSphereCoreDNSServer
 spotinstProduct spotinstOrientation openstack:Openstack azure:Azure awsEBSCSIDriver:EBSCSIDriver
 gcpPDCSIDriver:PDCSIDriver
Openstack loadbalancer:OpenstackLoadbalancer monitor:OpenstackMonitor router:OpenstackRouter
 blockStorage:OpenstackBlockStorage insecureSkipVerify? network:OpenstackNetwork metadata:OpenstackMetadata
OpenstackLoadbalancer method provider useOctavia? floatingNetwork floatingNetworkID floatingSubnet subnetID
 manageSecurityGroups? enableIngressHostname? ingressHostnameSuffix flavorID
OpenstackMonitor delay timeout maxRetries#
OpenstackRouter externalNetwork dnsServers externalSubnet availabilityZoneHints[]
OpenstackBlockStorage bs-version ignore-volume-az? override-volume-az ignore-volume-microversion?
 metricsEnabled? createStorageClass? csiPluginImage csiTopologySupport? clusterName
OpenstackNetwork availabilityZoneHints[] ipv6SupportDisabled? publicNetworkNames[] internalNetworkNames[]
 addressSortOrder
OpenstackMetadata configDrive?
Azure subscriptionId=subscriptionID storageAccountID tenantId=tenantID resourceGroupName routeTableName
 adminUser
EBSCSIDriver enabled? managed? version kubeAPIQPS kubeAPIBurst# hostNetwork! volumeAttachLimit#
 podAnnotations{}
PDCSIDriver enabled? version defaultStorageClassName
ExternalDNS disable! watchIngress? watchNamespace provider priorityClassName
NTP managed?
NodeTerminationHandler deleteSQSMsgIfNodeNotFound? enabled? enableSpotInterruptionDraining?
 enableScheduledEventDraining? enableRebalanceMonitoring? enableRebalanceDraining? enableOutOfServiceTaint?
 prometheusEnable? enableSQSTerminationDraining? excludeFromLoadBalancers? managedASGTag
 podTerminationGracePeriod# taintNode? memoryLimit memoryRequest cpuRequest version webhookTemplate
 webhookURL
NodeProblemDetector enabled? image memoryRequest cpuRequest memoryLimit cpuLimit
MetricsServer enabled? image insecure?
CertManager enabled? managed? image defaultIssuer nameservers[] hostedZoneIDs[]
LoadBalancerController enabled? version enableWAF! enableWAFv2! enableShield! cpuRequest cpuLimit
 memoryRequest memoryLimit
NetworkingSpec classic:Classic kubenet:Kubenet external:External cni:CNI kopeio:Kopeio weave:Weave
 flannel:Flannel calico:Calico canal:Canal kuberouter:Kuberouter romana:Romana amazonvpc:AmazonVPC
 cilium:Cilium lyftvpc:LyftVPC gce:GCP kindnet:Kindnet
Classic
Kubenet
External
CNI usesSecondaryIP!
Kopeio
Weave mtu# connLimit# noMasqLocal# memoryRequest cpuRequest memoryLimit cpuLimit netExtraArgs
 npcMemoryRequest npcCPURequest npcMemoryLimit npcCPULimit npcExtraArgs version
Flannel backend disableTxChecksumOffloading! iptablesResyncSeconds#
Calico registry version allowIPForwarding! awsSrcDstCheck bpfEnabled! bpfExternalServiceMode
 bpfKubeProxyIptablesCleanupEnabled! bpfLogLevel chainInsertMode cpuRequest crossSubnet? encapsulationMode
 ipipMode ipv4AutoDetectionMethod ipv6AutoDetectionMethod iptablesBackend logSeverityScreen mtu#
 nftablesMode prometheusMetricsEnabled! prometheusMetricsPort+ prometheusGoMetricsEnabled!
 prometheusProcessMetricsEnabled! majorVersion typhaPrometheusMetricsEnabled! typhaPrometheusMetricsPort+
 typhaReplicas+ vxlanMode wireguardEnabled?
Canal chainInsertMode cpuRequest defaultEndpointToHostAction
 disableFlannelForwardRules^flanneldIptablesForwardRules? disableTxChecksumOffloading! iptablesBackend
 logSeveritySys mtu# prometheusGoMetricsEnabled! prometheusMetricsEnabled! prometheusMetricsPort+
 prometheusProcessMetricsEnabled! typhaPrometheusMetricsEnabled! typhaPrometheusMetricsPort+ typhaReplicas+
Kuberouter
Romana daemonServiceIP etcdServiceIP
AmazonVPC imageName=image initImageName=initImage networkPolicyAgentImage env:EnvVar[]
Cilium registry version memoryRequest cpuRequest accessLog agentLabels[] agentPrometheusPort+ metrics[]
 allowLocalhost autoIpv6NodeRoutes! bpfRoot chainingMode containerRuntime[] containerRuntimeEndpoint{}
 debug! debugVerbose[] device disableConntrack! disableEndpointCRD! disableIpv4! disableK8sServices!
 enablePolicy enableL7Proxy? enableLocalRedirectPolicy? enableBPFMasquerade? enableEndpointHealthChecking?
 enableHostFirewall? enableTracing! enablePrometheusMetrics! enableEncryption! encryptionType
 nodeEncryption! envoyLog identityAllocationMode identityChangeGracePeriod ipv4ClusterCidrMaskSize+ ipv4Node
 ipv4Range ipv4ServiceRange ipv6ClusterAllocCidr ipv6Node ipv6Range ipv6ServiceRange k8sApiServer
 k8sKubeconfigPath keepBpfTemplates! keepConfig! labelPrefixFile labels[] lb libDir logDriver[] logOpt{}
 logstash! logstashAgent logstashProbeTimer+ disableMasquerade^masquerade? nat46Range agentPodAnnotations{}
 operatorPodAnnotations{} pprof! prefilterDevice prometheusServeAddr restore! singleClusterRoute! socketPath
 stateDir tracePayloadlen+ tunnel enableipv6! enableipv4! monitorAggregation bpfCTGlobalTCPMax+
 bpfCTGlobalAnyMax+ bpfLBAlgorithm bpfLBMaglevTableSize bpfNATGlobalMax+ bpfNeighGlobalMax+ bpfPolicyMapMax+
 bpfLBMapMax+ bpfLBSock! bpfLBSockHostNSOnly! preallocateBPFMaps! sidecarIstioProxyImage clusterName
 clusterID+ toFqdnsDnsRejectResponseCode=toFQDNsDNSRejectResponseCode
 toFqdnsEnablePoller=toFQDNsEnablePoller! containerRuntimeLabels ipam
 IPTablesRulesNoinstall^installIptablesRules? autoDirectNodeRoutes! enableHostReachableServices!
 enableNodePort! etcdManaged! enableRemoteNodeIdentity? enableUnreachableRoutes? cniExclusive? hubble:Hubble
 removeCbrBridge! restartPods! reconfigureKubelet! nodeInitBootstrapFile cniBinPath disableCNPStatusUpdates?
 enableServiceTopology! ingress:CiliumIngress gatewayAPI:CiliumGatewayAPI extraConfig{}
Hubble enabled? metrics[]
CiliumIngress enabled? enforceHttps? enableSecretsSync? loadBalancerAnnotationPrefixes
 defaultLoadBalancerMode sharedLoadBalancerServiceName
CiliumGatewayAPI enabled? enableSecretsSync?
LyftVPC subnetTags{}
GCP
Kindnet version networkPolicies? adminNetworkPolicies? baselineAdminNetworkPolicies? dnsCaching? nat64?
 fastPathThreshold# masquerade:KindnetMasquerade logLevel#
KindnetMasquerade enabled? nonMasqueradeCIDRs[]
API dns:DNSAccess loadBalancer:LoadBalancerAccess
DNSAccess
LoadBalancerAccess class type idleTimeoutSeconds# securityGroupOverride additionalSecurityGroups[]
 useForInternalApi=useForInternalAPI! sslCertificate sslPolicy crossZoneLoadBalancing?
 subnets:LoadBalancerSubnet[] accessLog:AccessLog
LoadBalancerSubnet name privateIPv4Address allocationId=allocationID
AccessLog interval+ bucket bucketPrefix
Authentication kopeio:KopeioAuthentication aws:AWSAuthentication
KopeioAuthentication
AWSAuthentication image backendMode clusterID memoryRequest cpuRequest memoryLimit cpuLimit
 identityMappings:AWSAuthenticationIdentityMapping[]
AWSAuthenticationIdentityMapping arn username groups[]
Authorization alwaysAllow:AlwaysAllowAuthorization rbac:RBACAuthorization
AlwaysAllowAuthorization
RBACAuthorization
NodeAuthorization nodeAuthorizer:NodeAuthorizer
NodeAuthorizer authorizer features[] image nodeURL port+ interval@ timeout@ tokenTTL@
Hook name disabled^enabled? roles[] requires[] before[] execContainer:ExecContainerAction manifest
 useRawManifest!
ExecContainerAction image command[] environment{}
Assets containerRegistry fileRepository containerProxy
IAM legacy? allowContainerRegistry! permissionsBoundary useServiceAccountExternalPermissions?
 serviceAccountExternalPermissions:ServiceAccountExternalPermission[]
ServiceAccountExternalPermission name namespace aws:AWSPermission
AWSPermission policyARNs[] inlinePolicy
Target terraform:Terraform
Terraform providerExtraConfig{} filesProviderExtraConfig{}
RollingUpdate drainAndTerminate? maxUnavailable% maxSurge%
ClusterAutoscaler enabled? expander balanceSimilarNodeGroups? emitPerNodegroupMetrics?
 awsUseStaticInstanceList? ignoreDaemonSetsUtilization? scaleDownUtilizationThreshold
 skipNodesWithCustomControllerPods? skipNodesWithSystemPods? skipNodesWithLocalStorage? newPodScaleUpDelay
 scaleDownDelayAfterAdd scaleDownUnneededTime scaleDownUnreadyTime cordonNodeBeforeTerminating? image
 memoryRequest cpuRequest maxNodeProvisionTime podAnnotations{} createPriorityExpanderConfig?
WarmPool minSize+ maxSize# enableLifecycleHook! lifecycleHookTimeout# additionalImages[]
ServiceAccountIssuerDiscovery discoveryStore discoveryService:DiscoveryService enableAWSOIDCProvider!
 additionalAudiences[]
DiscoveryService url
SnapshotController enabled? installDefaultClass!
Karpenter enabled! logEncoding=logFormat logLevel image featureGates memoryLimit memoryRequest cpuRequest
PodIdentityWebhook enabled! replicas+`;
